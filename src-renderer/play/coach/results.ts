import * as v from 'valibot';
import { scoreOf } from '#worker/core/game.ts';
import type { Message } from '#worker/core/phrase.ts';
import { hasHouseRules } from '#worker/core/ruleset.ts';
import type { ComputerSeat, Gesture, SeatHolder, StoredDocument } from '#worker/protocol/bridge.ts';
import { challengeLike, isFormerLevel } from '#worker/protocol/former-levels.ts';
import { SEAT_LEVELS, type Level } from '#worker/protocol/levels.ts';
import { ask } from '#renderer/app/bridge.ts';
import type { GameUi } from '../game-ui.ts';
import { seatWords } from '../seats.ts';
import type { StoredGame } from '../session/stored-game.svelte.ts';
import { lastLevel, suggestLevel, type Result } from './suggestion.ts';
import { coachWords } from './words.ts';

const KIND = 'result';
/** Version 1 names the three former levels. It is never rewritten, because an import knows a result by its body. */
const VERSION = 2;
const resultSchema = v.object({
  game: v.string(),
  level: v.picklist(SEAT_LEVELS),
  score: v.picklist([0, 0.5, 1]),
  /** False on a result that an older version stored for a game that was not the player's own. */
  counts: v.optional(v.boolean()),
});

/** True if a seat that has already moved passes between a person and the computer, or to another level. */
export function changesWhoPlayed(
  before: readonly SeatHolder[],
  after: readonly SeatHolder[],
  gestures: readonly Gesture[],
): boolean {
  const playerOf = (holder: SeatHolder): string => (holder.kind === 'person' ? holder.kind : holder.level);
  return before.some(
    (holder, seat) =>
      playerOf(holder) !== playerOf(after[seat]) && gestures.some((made) => made.seat === seat),
  );
}

/** The level that a person is up against: a solo game's set-up's, or else the computer's. */
export function levelFaced(ui: GameUi, { match, seats }: StoredGame): ComputerSeat['level'] | undefined {
  return ui.levelOf?.(match.opening.setup) ?? seats.find((holder) => holder.kind === 'computer')?.level;
}

/** What a finished game adds to the record of play: nothing, unless one person played it all, by the standard rules. */
export function resultDocuments(ui: GameUi, stored: StoredGame): StoredDocument[] {
  const { match, people, saved, saver } = stored;
  const { game } = match;
  const level = levelFaced(ui, stored);
  const counts = people.length === 1 && stored.isOwnPlay && !stored.isBattle && saved.status.outcome === null;
  if (!match.outcome || !level || !counts || hasHouseRules(game.ruleTables, match.opening.ruleset)) return [];
  const body = { game: game.id, level, score: scoreOf(game, match.outcome, people[0]) };
  return [{ kind: KIND, key: String(saver.id), version: VERSION, body }];
}

function resultsIn({ version, body }: StoredDocument): Result[] {
  if (!v.is(resultSchema, body) || body.counts === false) return [];
  const { game, level, score } = body;
  return [
    { game, score, level: version < VERSION && isFormerLevel(level) ? challengeLike(game, level) : level },
  ];
}

/** The latest first. */
export async function loadResults(): Promise<Result[]> {
  return (await ask('listDocuments', KIND)).flatMap(resultsIn);
}

/** The level that a new game starts at. A record that cannot be read is no reason to stop play. */
export async function usualLevel(gameId: string): Promise<Level> {
  const results = await loadResults().catch(() => []);
  return lastLevel(results.filter(({ game }) => game === gameId));
}

export interface Advice extends Message {
  readonly level: Level;
}

export function adviceOn(results: readonly Result[], gameId: string): Advice | null {
  const own = results.filter((result) => result.game === gameId);
  const suggestion = suggestLevel(own);
  if (!suggestion) return null;
  const { level, reason } = suggestion;
  return {
    level,
    phrase: coachWords[reason],
    values: { level: seatWords[level], last: seatWords[own[0].level] },
  };
}
