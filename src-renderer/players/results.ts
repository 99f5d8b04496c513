import * as v from 'valibot';
import type { ComputerSeat, StoredDocument } from '#worker/protocol/bridge.ts';
import { challengeLike, isFormerLevel } from '#worker/protocol/former-levels.ts';
import { SEAT_LEVELS } from '#worker/protocol/levels.ts';
import { OWNER_KIND, RESULT_KIND } from '#worker/protocol/players.ts';
import { ask } from '#renderer/app/bridge.ts';
import { roster } from './roster.svelte.ts';

/** Version 1 names the three former levels. It is never rewritten, because an import knows a result by its body. */
const VERSION = 2;
const common = {
  game: v.string(),
  score: v.pipe(v.number(), v.values([0, 0.5, 1])),
  /** Absent for the first player, until somebody has a name. */
  player: v.optional(v.string()),
  rated: v.optional(v.literal(false)),
  /** False on a result that an older version stored for a game that was not the player's own. */
  counts: v.optional(v.boolean()),
};
const bodySchema = v.union([
  v.object({ ...common, level: v.picklist(SEAT_LEVELS) }),
  v.object({ ...common, rival: v.string() }),
]);

type ResultBody = v.InferOutput<typeof bodySchema>;

interface Played {
  /** Its game's id, while that game is known. */
  readonly key: string;
  readonly game: string;
  /** The key of the player whose score it is. */
  readonly player: string;
  readonly score: number;
  readonly isRated: boolean;
}

export type LadderResult = Played & { readonly level: ComputerSeat['level'] };
export type Result = LadderResult | (Played & { readonly rival: string });

export function resultDocument(gameId: number | null, body: ResultBody): StoredDocument {
  return { kind: RESULT_KIND, key: String(gameId), version: VERSION, body };
}

/** A deleted player's key stays as it is, so that their rivals' ratings do not move. */
const ownKey = (key: string): string => roster.find(key)?.key ?? key;

function resultsIn({ key, version, body }: StoredDocument, owner: string | undefined): Result[] {
  if (!v.is(bodySchema, body) || body.counts === false) return [];
  const { game, score } = body;
  const player = ownKey(body.player ?? owner ?? roster.first.key);
  const played = { key, game, score, player, isRated: body.rated !== false };
  if ('rival' in body) return ownKey(body.rival) === player ? [] : [{ ...played, rival: ownKey(body.rival) }];
  const { level } = body;
  return [
    { ...played, level: version < VERSION && isFormerLevel(level) ? challengeLike(game, level) : level },
  ];
}

/** Everybody's, the latest first. */
export async function loadResults(): Promise<Result[]> {
  const [documents, owners] = await Promise.all(
    [RESULT_KIND, OWNER_KIND].map((kind) => ask('listDocuments', kind)),
  );
  const ownerOf = new Map(owners.map(({ key, body }) => [key, String(body)]));
  return documents.flatMap((document) => resultsIn(document, ownerOf.get(document.key)));
}

/** A player's games against the computer or a set-up, the latest first. */
export function ladderResults(results: readonly Result[], gameId: string, player: string): LadderResult[] {
  return results.flatMap((result) =>
    'level' in result && result.game === gameId && result.player === player ? [result] : [],
  );
}

/** The points of each of two players in their games against each other. */
export function runningScore(results: readonly Result[], gameId: string, pair: readonly string[]): number[] {
  const met = results.filter(
    (result) =>
      result.game === gameId &&
      'rival' in result &&
      pair.includes(result.player) &&
      pair.includes(result.rival),
  );
  return pair.map((key) =>
    met.reduce((sum, { player, score }) => sum + (player === key ? score : 1 - score), 0),
  );
}

export function writeScore(points: number): string {
  return String(points).replace(/(^0)?\.5$/, '½');
}
