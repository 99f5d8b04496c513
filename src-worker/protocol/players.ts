// Players as the window and the saves both know them.
import * as v from 'valibot';
import { tidyLine } from '#worker/core/spelling.ts';
import type { PersonSeat, SeatHolder, StoredDocument } from './bridge.ts';
import { foldTitle } from './title-search.ts';

export const PLAYER_KIND = 'player';
/** Its key is that of a result which names no player, and its body is the key of the player whose it is. */
export const OWNER_KIND = 'result-owner';
export const RESULT_KIND = 'result';
export const LONGEST_NAME = 20;

const bodySchema = v.object({
  /** Empty for a first player who has not given one. */
  name: v.string(),
  /** The first player owns the games and results that name nobody. */
  isFirst: v.boolean(),
  /** The keys that the same person has in other libraries. */
  aliases: v.array(v.string()),
});

export type Player = Readonly<v.InferOutput<typeof bodySchema>> & { readonly key: string };

export function playersIn(documents: readonly StoredDocument[]): Player[] {
  return documents.flatMap(({ kind, key, body }) =>
    kind === PLAYER_KIND && v.is(bodySchema, body) ? [{ ...body, key }] : [],
  );
}

export function playerDocument({ key, ...body }: Player): StoredDocument {
  return { kind: PLAYER_KIND, key, version: 1, body };
}

export function keysOf({ key, aliases }: Player): string[] {
  return [key, ...aliases];
}

export function isSameName(one: string, other: string): boolean {
  return one !== '' && foldTitle(one) === foldTitle(other);
}

/** A name as it is kept: on one line, and short enough for a scoreboard. */
export function tidyName(typed: string): string {
  return [...tidyLine(typed)].slice(0, LONGEST_NAME).join('').trim();
}

/** A seat that names nobody is the first player's if no other person plays, and otherwise a guest's. */
export function isFirstPlayers(holder: SeatHolder, seats: readonly SeatHolder[]): holder is PersonSeat {
  const isBare = holder.kind === 'person' && holder.player === undefined && holder.guest === undefined;
  return isBare && seats.filter(({ kind }) => kind === 'person').length === 1;
}
