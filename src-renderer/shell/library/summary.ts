import type { GameSummary } from '#worker/protocol/bridge.ts';
import { say, tell } from '#renderer/app/language.ts';
import { uiOf } from '#renderer/games/registry.ts';
import { verdictOf } from '#renderer/play/frame/verdict.ts';
import type { GameUi } from '#renderer/play/game-ui.ts';
import { describeHolder, describeSkill, peopleIn, sideAt } from '#renderer/play/seats.ts';
import { shownTitle } from '#renderer/play/titles.ts';
import { roster } from '#renderer/players/roster.svelte.ts';
import { playerWords } from '#renderer/players/words.ts';
import { shellWords } from '../words.ts';

export function titleOf({ game, damaged, title }: GameSummary): string {
  const ui = uiOf(game);
  if (damaged && !title) return say(shellWords.damaged);
  return ui ? shownTitle(ui, title) : title;
}

function describeSeats(ui: GameUi, { seats }: GameSummary): string {
  const computer = seats.find((holder) => holder.kind === 'computer');
  const names = seats.flatMap((_, seat) => roster.nameAt(seats, seat) || []);
  if (peopleIn(seats).length === 0) return say(shellWords.watching);
  if (computer) return names[0] ? `${names[0]} · ${describeSkill(computer)}` : describeHolder(computer);
  if (seats.length === 1) return names[0] ?? say(shellWords.solo);
  const [one, other] = seats.map((_, seat) => sideAt(ui, seats, seat));
  return names.length > 0 ? say(playerWords.pair, { one, other }) : say(shellWords.hotseat);
}

/** How a game stands and who plays it, such as "Round 4 · Hotseat". */
export function describeSummary(summary: GameSummary): string {
  const { game, damaged, status, seats } = summary;
  const ui = uiOf(game);
  if (damaged || !ui) return say(shellWords.damaged);
  const standing = status.outcome
    ? tell(verdictOf(ui, seats, status.outcome))
    : say(ui.turnName, { turn: status.turn });
  return `${standing} · ${describeSeats(ui, summary)}`;
}
