import type { GameSummary } from '#worker/protocol/bridge.ts';
import { say, tell } from '#renderer/app/language.ts';
import { uiOf } from '#renderer/games/registry.ts';
import { verdictOf } from '#renderer/play/frame/verdict.ts';
import { describeHolder, peopleIn } from '#renderer/play/seats.ts';
import { shellWords } from '../words.ts';

export function titleOf({ damaged, title }: GameSummary): string {
  return damaged && !title ? say(shellWords.damaged) : title;
}

function describeSeats({ seats }: GameSummary): string {
  const computer = seats.find((holder) => holder.kind === 'computer');
  if (!computer) return say(seats.length === 1 ? shellWords.solo : shellWords.hotseat);
  return peopleIn(seats).length === 0 ? say(shellWords.watching) : describeHolder(computer);
}

/** How a game stands and who plays it, such as "Round 4 · Hotseat". */
export function describeSummary(summary: GameSummary): string {
  const { game, damaged, status, seats } = summary;
  const ui = uiOf(game);
  if (damaged || !ui) return say(shellWords.damaged);
  const standing = status.outcome
    ? tell(verdictOf(ui, seats, status.outcome))
    : say(ui.turnName, { turn: status.turn });
  return `${standing} · ${describeSeats(summary)}`;
}
