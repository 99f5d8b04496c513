import { scoreOf } from '#worker/core/game.ts';
import { hasHouseRules } from '#worker/core/ruleset.ts';
import type { ComputerSeat, Gesture, SeatHolder, StoredDocument } from '#worker/protocol/bridge.ts';
import type { Level } from '#worker/protocol/levels.ts';
import { nextOpponent } from '#renderer/players/next-opponent.ts';
import { loadResults, resultDocument } from '#renderer/players/results.ts';
import { roster } from '#renderer/players/roster.svelte.ts';
import type { unratedWords } from '#renderer/players/words.ts';
import type { GameUi } from '../game-ui.ts';
import { HINTED_EXTRA } from '../saves.ts';
import type { StoredGame } from '../session/stored-game.svelte.ts';
import { HANDICAP_EXTRA } from '../terms/handicap.ts';

/** True if a seat that has already moved passes to another player, to or from the computer, or to another level. */
export function changesWhoPlayed(
  before: readonly SeatHolder[],
  after: readonly SeatHolder[],
  gestures: readonly Gesture[],
): boolean {
  const whoIs = (seats: readonly SeatHolder[], seat: number): string => {
    const holder = seats[seat];
    if (holder.kind === 'computer') return holder.level;
    return holder.guest === undefined
      ? `player ${(roster.playerAt(seats, seat) ?? roster.first).key}`
      : 'guest';
  };
  return before.some(
    (_, seat) => whoIs(before, seat) !== whoIs(after, seat) && gestures.some((made) => made.seat === seat),
  );
}

/** The level that a person is up against: a solo game's set-up's, or else the computer's. */
export function levelFaced(ui: GameUi, { match, seats }: StoredGame): ComputerSeat['level'] | undefined {
  return ui.levelOf?.(match.opening.setup) ?? seats.find((holder) => holder.kind === 'computer')?.level;
}

/** Why a game of free play moves no rating, or null if it does. */
export function whyUnrated(ui: GameUi, stored: StoredGame): keyof typeof unratedWords | null {
  const { match, people, seats, extras } = stored;
  const level = levelFaced(ui, stored);
  if (people.some((seat) => !roster.playerAt(seats, seat))) return 'guest';
  if (HANDICAP_EXTRA in extras) return 'handicap';
  if (hasHouseRules(match.game.ruleTables, match.opening.ruleset)) return 'house';
  if (!stored.isOwnPlay) return 'aided';
  if (HINTED_EXTRA in extras) return 'hinted';
  if (level === 'custom') return 'custom';
  const isOffLadder = ui.levelOf?.(match.opening.setup) === null;
  return isOffLadder || ui.isFair?.(match.opening.setup) === false ? 'setUp' : null;
}

/**
 * What a finished game of free play adds to the record. One between two players always adds to their running score.
 * One against a level must be the player's own, by the standard rules and with no handicap.
 */
export function resultDocuments(ui: GameUi, stored: StoredGame): StoredDocument[] {
  const { match, people, seats, saved, saver } = stored;
  const isFresh = saved.status.outcome === null && saved.parentId === null && !stored.isBattle;
  if (!match.outcome || !isFresh) return [];
  const [player, rival] = people.map((seat) => roster.playerAt(seats, seat));
  const why = whyUnrated(ui, stored);
  if (!player || why === 'guest') return [];
  const body = {
    game: match.game.id,
    score: scoreOf(match.game, match.outcome, people[0]),
    ...(player.key && { player: player.key }),
    ...(why && { rated: false as const }),
  };
  if (rival) return [resultDocument(saver.id, { ...body, rival: rival.key })];
  const level = levelFaced(ui, stored);
  const counts = why !== 'handicap' && why !== 'house' && why !== 'aided';
  return level && counts ? [resultDocument(saver.id, { ...body, level })] : [];
}

/** The level that a player's new game starts at. A record that cannot be read is no reason to stop play. */
export async function usualLevel(gameId: string, player = roster.current): Promise<Level> {
  return nextOpponent(await loadResults().catch(() => []), gameId, player.key).level;
}
