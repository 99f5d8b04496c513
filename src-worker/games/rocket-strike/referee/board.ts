import type { Seat } from '#worker/core/game.ts';
import { ALL_CELLS, type Cell } from '../rules/range/grid.ts';
import {
  createRange,
  immuneUntil,
  isOccupied,
  isStruck,
  OCCUPIED,
  pointsOf,
  repairedAt,
  requestCount,
  requestDue,
  setMarks,
  SIDES,
  SITES,
  STRUCK,
  volleyAt,
  type Range,
} from '../rules/range/range.ts';
import { STANDARD_RULES } from '../rules/ruleset.ts';
import type { Alphabet } from './cells.ts';
import { MINUTE, type Clock } from './clock.ts';
import type { FieldState } from './field.ts';

type PublicSide = {
  readonly name: string;
  readonly points: number;
  /** The cells of this side's grid that the enemy has fired at. */
  readonly hits: readonly Cell[];
  readonly misses: readonly Cell[];
  /** When each of its radar requests will be answered. */
  readonly answersDue: readonly number[];
};

type PublicSite = {
  readonly repairedAt: number;
  readonly immuneUntil: number;
  /** Shells in a row on it, by side. */
  readonly volleys: readonly number[];
};

/** All that players may see (K3, K10, K14). It holds due times, so it stays true until the next entry. */
export type PublicBoard = {
  readonly alphabet: Alphabet;
  readonly clock: Clock;
  readonly sides: readonly PublicSide[];
  readonly sites: readonly PublicSite[];
  readonly gasUntil: number;
  readonly gunsmithPeriod: number;
};

function publicSide(range: Range, side: Seat, name: string): PublicSide {
  const struck = ALL_CELLS.filter((cell) => isStruck(range, side, cell));
  return {
    name,
    points: pointsOf(range, side),
    hits: struck.filter((cell) => isOccupied(range, side, cell)),
    misses: struck.filter((cell) => !isOccupied(range, side, cell)),
    answersDue: Array.from({ length: requestCount(range, side) }, (_, at) => requestDue(range, side, at)),
  };
}

/** Built up from what is public, not cut down from the field, so that nothing new can leak by default. */
export function publicBoard({ plan, range, clock, gasUntil }: FieldState): PublicBoard {
  return {
    alphabet: plan.alphabet,
    clock,
    sides: SIDES.map((side) => publicSide(range, side, plan.names[side])),
    sites: SITES.map((site) => ({
      repairedAt: Math.max(0, repairedAt(range, site)),
      immuneUntil: Math.max(0, immuneUntil(range, site)),
      volleys: SIDES.map((side) => volleyAt(range, side, site)),
    })),
    gasUntil,
    gunsmithPeriod: plan.minutes.gunsmith * MINUTE,
  };
}

/** A range with nothing in it but the board's shots, to draw a grid from. */
export function rangeOf({ sides }: PublicBoard): Range {
  const range = createRange(STANDARD_RULES);
  for (const [owner, { hits, misses }] of sides.entries()) {
    for (const cell of hits) setMarks(range, owner, cell, STRUCK | OCCUPIED);
    for (const cell of misses) setMarks(range, owner, cell, STRUCK);
  }
  return range;
}
