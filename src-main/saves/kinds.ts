// What the saves know of the documents' kinds. Their bodies are otherwise the window's business.
import * as v from 'valibot';
import type { Json, StoredDocument } from '../bridge.ts';

export const CAMPAIGN_KIND = 'campaign';
/** The referee's books. */
export const BOOK_KINDS: readonly string[] = ['rocket-strike-event', 'steam-diesel-ledger'];
export const BEST_RESULT_KIND = 'leviathan-best';
export const REVIEW_KIND = 'review';
/** Their key is the id of their game. */
const KINDS_OF_ONE_GAME = ['result', REVIEW_KIND];

/** No game has this id. */
export const NO_GAME = 0;

const campaignSchema = v.looseObject({ battles: v.array(v.looseObject({ gameId: v.number() })) });

/** The game that a result or a review belongs to. */
export function gameOf({ kind, key }: Pick<StoredDocument, 'kind' | 'key'>): number | null {
  return KINDS_OF_ONE_GAME.includes(kind) && /^\d{1,15}$/.test(key) ? Number(key) : null;
}

/** The games of a campaign's battles, in order. Other documents have none. */
export function battlesOf({ kind, body }: StoredDocument): number[] {
  return kind === CAMPAIGN_KIND && v.is(campaignSchema, body) ? body.battles.map(({ gameId }) => gameId) : [];
}

/** The document with each battle's game id replaced. */
export function withBattles(document: StoredDocument, newId: (id: number) => number): StoredDocument {
  const body: unknown = document.body;
  if (document.kind !== CAMPAIGN_KIND || !v.is(campaignSchema, body)) return document;
  const battles = body.battles.map((battle) => ({ ...battle, gameId: newId(battle.gameId) }));
  return { ...document, body: { ...body, battles } as Json };
}

/** A number in a document's body, or NaN. */
export function numberIn({ body }: StoredDocument, field: string): number {
  const value: unknown = Object(body)[field];
  return typeof value === 'number' ? value : NaN;
}
