import type { Game, Seat } from '#worker/core/game.ts';
import type { Phrase } from '#worker/core/phrase.ts';
import type { ComputerSeat, SeatHolder } from '#worker/protocol/bridge.ts';
import { LEVEL_NAMES } from '#worker/protocol/levels.ts';
import { say } from '#renderer/app/language.ts';
import { roster } from '#renderer/players/roster.svelte.ts';
import { sideHeldBy } from '#renderer/players/side-names.ts';
import type { GameUi } from './game-ui.ts';

/** See `PersonSeat` for whose it is. */
export const PERSON: SeatHolder = { kind: 'person' };
export const COMPUTER: ComputerSeat = { kind: 'computer', level: 'novice', engine: 'best', seconds: 5 };

export const seatWords = {
  person: { en: 'Person', ru: 'Человек' },
  computer: { en: 'Computer', ru: 'Компьютер' },
  ...LEVEL_NAMES,
  custom: { en: 'Custom', ru: 'По времени' },
  rating: { en: 'Rating {rating, number, ::group-off}.', ru: 'Рейтинг {rating, number, ::group-off}.' },
  ratingNote: {
    en: 'Measured in games between the levels. With 200 more, a player wins about three games in four.',
    ru: 'Измерен в партиях между уровнями. Перевес в 200 — это примерно три победы из четырёх.',
  },
  seconds: { en: '{seconds, number} s a turn', ru: '{seconds, number} с на ход' },
  level: { en: 'Level', ru: 'Уровень' },
  engine: { en: 'Engine', ru: 'Поиск' },
  best: { en: 'Strongest', ru: 'Сильнейший' },
  mcts: { en: 'MCTS', ru: 'MCTS' },
  minimax: { en: 'Minimax', ru: 'Минимакс' },
  engines: {
    en: 'MCTS samples many lines and averages them; minimax assumes your best reply. “Strongest” is the one that wins more in this game.',
    ru: 'MCTS пробует много вариантов и усредняет их, минимакс ждёт вашего лучшего ответа. «Сильнейший» чаще побеждает в этой игре.',
  },
  time: { en: 'Thinking time', ru: 'Время на раздумье' },
  players: { en: 'Players', ru: 'Игроки' },
} satisfies Record<string, Phrase>;

/** `player` in `seat`, and the computer in any other. */
export function seatsAgainst(
  game: Game,
  seat: Seat,
  computer: SeatHolder = COMPUTER,
  player = roster.current,
): SeatHolder[] {
  const person = roster.seatOf(player);
  return Array.from({ length: game.seats }, (_, index) => (index === seat ? person : computer));
}

/** What a side is called among `seats`: by its player's name, if they have one. */
export function sideAt(ui: GameUi, seats: readonly SeatHolder[], seat: Seat): Phrase {
  return sideHeldBy(ui.seatNames[seat], roster.nameAt(seats, seat));
}

export function peopleIn(seats: readonly SeatHolder[]): Seat[] {
  return seats.flatMap((holder, seat) => (holder.kind === 'person' ? [seat] : []));
}

/** A level's name, or the time that Custom is given. */
export function describeSkill({ level, seconds }: ComputerSeat): string {
  return level === 'custom' ? say(seatWords.seconds, { seconds }) : say(seatWords[level]);
}

export function describeHolder(holder: SeatHolder): string {
  if (holder.kind === 'person') return say(seatWords.person);
  return `${say(seatWords.computer)} · ${describeSkill(holder)}`;
}
