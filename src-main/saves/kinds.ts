// What the saves know of the documents' kinds. Their bodies are otherwise the window's business.
import * as v from 'valibot';
import type { Json, StoredDocument } from '#worker/protocol/bridge.ts';
import { CAMPAIGN_KIND, REVIEW_KIND } from '#worker/protocol/document-kinds.ts';
import { RESULT_KIND } from '#worker/protocol/players.ts';

/** The referee's books. */
export const BOOK_KINDS: readonly string[] = ['rocket-strike-event', 'steam-diesel-ledger'];
/** Their key is the id of their game. */
const KINDS_OF_ONE_GAME = [RESULT_KIND, REVIEW_KIND];

/** What a book stores beside its entries and overwrites as it goes: an event's readings of the clock, a ledger's undo cursor. */
const PASSING_FIELDS = ['seenAt', 'jump', 'cursor'];

/** No game has this id. */
export const NO_GAME = 0;

const campaignSchema = v.looseObject({ battles: v.array(v.looseObject({ gameId: v.number() })) });
const playedSchema = v.object({ playedAt: v.number() });
const bestResultSchema = v.object({ turns: v.number(), counts: v.optional(v.literal(true)) });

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

/** A referee's book, less the fields that play overwrites. */
export function bookOf({ body }: StoredDocument): object {
  const fields = Object.entries(Object(Object(body).book));
  return Object.fromEntries(fields.filter(([field]) => !PASSING_FIELDS.includes(field)));
}

/** When a campaign was last played. */
export function playedAtOf({ body }: StoredDocument): number {
  return v.is(playedSchema, body) ? body.playedAt : 0;
}

/** The turns that a best result took. One that does not count is beaten by any other. */
export function turnsOf({ body }: StoredDocument): number {
  return v.is(bestResultSchema, body) ? body.turns : Infinity;
}
