import * as v from 'valibot';
import type { Message } from '#worker/core/phrase.ts';
import type { SupplyLedger } from '#worker/games/steam-diesel/referee/ledger.ts';
import type { StoredDocument } from '#worker/protocol/bridge.ts';
import { documentOf, volumeOf, type Volume } from '#renderer/desk/storage.ts';
import { ledgerFormat } from '../format.ts';
import { phoneWords } from './words.ts';

export type TableGame = Volume<SupplyLedger>;

const documentText = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ kind: v.literal(ledgerFormat.kind), key: v.string(), version: v.number(), body: v.unknown() }),
);

/** The desk's own document, as JSON. */
export function textOf(game: TableGame): string {
  return JSON.stringify(documentOf(ledgerFormat, game));
}

export function gameIn(text: string): TableGame | { readonly unreadable: Message } {
  const read = v.safeParse(documentText, text);
  if (read.success) return volumeOf(ledgerFormat, read.output as StoredDocument);
  return { unreadable: { phrase: phoneWords.garbled } };
}
