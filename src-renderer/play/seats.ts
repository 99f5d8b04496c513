import type { Game, Seat } from '#worker/core/game.ts';
import type { Phrase } from '#worker/core/phrase.ts';
import type { ComputerSeat, SeatHolder } from '#worker/protocol/bridge.ts';
import { say } from '#renderer/app/language.ts';

export const PERSON: SeatHolder = { kind: 'person' };
export const COMPUTER: ComputerSeat = { kind: 'computer', level: 'normal', engine: 'best', seconds: 5 };

export const seatWords = {
  person: { en: 'Person', ru: 'Человек' },
  computer: { en: 'Computer', ru: 'Компьютер' },
  easy: { en: 'Easy', ru: 'Легко' },
  normal: { en: 'Normal', ru: 'Средне' },
  hard: { en: 'Hard', ru: 'Трудно' },
  custom: { en: 'Custom', ru: 'Своё' },
  seconds: { en: '{seconds, number} s a turn', ru: '{seconds, number} с на ход' },
  level: { en: 'Level', ru: 'Уровень' },
  engine: { en: 'Engine', ru: 'Поиск' },
  best: { en: 'Strongest', ru: 'Лучший' },
  mcts: { en: 'MCTS', ru: 'MCTS' },
  minimax: { en: 'Minimax', ru: 'Минимакс' },
  time: { en: 'Thinking time', ru: 'Время на раздумье' },
  players: { en: 'Players', ru: 'Игроки' },
} satisfies Record<string, Phrase>;

/** A person in `seat`, and the computer in any other. */
export function seatsAgainst(game: Game, seat: Seat, computer: SeatHolder = COMPUTER): SeatHolder[] {
  return Array.from({ length: game.seats }, (_, index) => (index === seat ? PERSON : computer));
}

export function peopleIn(seats: readonly SeatHolder[]): Seat[] {
  return seats.flatMap((holder, seat) => (holder.kind === 'person' ? [seat] : []));
}

export function describeHolder(holder: SeatHolder): string {
  if (holder.kind === 'person') return say(seatWords.person);
  const { level, seconds } = holder;
  const skill = level === 'custom' ? say(seatWords.seconds, { seconds }) : say(seatWords[level]);
  return `${say(seatWords.computer)} · ${skill}`;
}
