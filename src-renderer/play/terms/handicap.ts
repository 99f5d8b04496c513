import * as v from 'valibot';
import type { Seat } from '#worker/core/game.ts';
import { HeaderReader, type Headers } from '#worker/core/headers.ts';
import { publicHeaders, readOpening, type Opening } from '#worker/core/opening.ts';
import type { NewGame } from '#worker/protocol/bridge.ts';
import type { GameUi } from '../game-ui.ts';

export const HANDICAP_EXTRA = 'handicap';
export const HANDICAP_STEPS = [1, 2, 3];

export interface Handicap {
  /** The side that is helped. */
  readonly seat: Seat;
  readonly step: number;
}

const storedSchema = v.object({
  seat: v.picklist([0, 1]),
  step: v.picklist(HANDICAP_STEPS),
  /** What its headers were before, or null for those that it added. A rematch starts from there. */
  replaced: v.record(v.string(), v.nullable(v.string())),
});

export function handicapIn(extras: NewGame['extras']): v.InferOutput<typeof storedSchema> | null {
  const stored = v.safeParse(storedSchema, extras[HANDICAP_EXTRA]);
  return stored.success ? stored.output : null;
}

/** A new game's opening and extras, with a handicap if there is one. */
export function withHandicap(
  ui: GameUi,
  even: Opening,
  handicap: Handicap | null,
): { opening: Opening; extras: NewGame['extras'] } {
  if (!handicap || !ui.handicap) return { opening: even, extras: {} };
  const { seat, step } = handicap;
  const { headers } = ui.handicap(even.setup, seat, step);
  const before = publicHeaders(even);
  const replaced = Object.fromEntries(Object.keys(headers).map((key) => [key, before[key] ?? null]));
  return {
    opening: readOpening(even.game, HeaderReader.of({ ...before, ...headers }), even.seed),
    extras: { [HANDICAP_EXTRA]: { seat, step, replaced } },
  };
}

/** A game's headers as they were before its handicap. */
export function withoutHandicap(headers: Headers, extras: NewGame['extras']): Headers {
  const entries = Object.entries({ ...headers, ...handicapIn(extras)?.replaced });
  return Object.fromEntries(entries.flatMap(([key, value]) => (value === null ? [] : [[key, value]])));
}
