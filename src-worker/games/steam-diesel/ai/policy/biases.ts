import { Random } from '#worker/core/random.ts';
import type { Hex } from '#worker/games/steam-diesel/rules/hex.ts';

/** How one unit bends the script's judgement for one turn. */
export interface Manner {
  /** Multiplies its fear. */
  readonly fear: number;
  /** Multiplies the worth of a step towards its goal. Below zero, it backs away. */
  readonly zeal: number;
  /** Whether a vehicle may burn more than its share of the stock. */
  readonly greedy: boolean;
  /** Likes and dislikes of hexes, each counted in steps. Read them with `whimAt`. */
  readonly whims: Float64Array;
}

const WHIM_COUNT = 64;

export function whimAt({ whims }: Manner, hex: Hex): number {
  return whims[hex & (WHIM_COUNT - 1)];
}

export const USUAL_MANNER: Manner = { fear: 1, zeal: 1, greedy: false, whims: new Float64Array(WHIM_COUNT) };

function whimsical(seed: number, fearFactor: number, largestWhim: number): Manner {
  const random = new Random(seed);
  const spread = (): number => 2 * random.fraction() - 1;
  return {
    ...USUAL_MANNER,
    fear: fearFactor ** spread(),
    whims: USUAL_MANNER.whims.map(() => largestWhim * spread()),
  };
}

/** Those that the search tries for a unit, the most telling first. */
export const MANNERS: readonly Manner[] = [
  USUAL_MANNER,
  { ...USUAL_MANNER, fear: 0, zeal: 0 },
  { ...USUAL_MANNER, fear: 6, greedy: true },
  { ...USUAL_MANNER, fear: 0.1 },
  { ...USUAL_MANNER, fear: 0.5, zeal: 2, greedy: true },
  { ...USUAL_MANNER, zeal: -1 },
  ...Array.from({ length: 6 }, (_, seed) => whimsical(seed, 4, 2)),
];

/** Strong enough to send a unit to almost any hex that it can reach. */
const FANCIES = Array.from({ length: 256 }, (_, seed) => ({
  ...whimsical(seed, 4, 2 ** (1 + (seed % 3))),
  zeal: [1, 0.3, 1, 2][(seed >> 2) % 4],
  greedy: seed % 5 === 0,
}));

export function anyManner(random: Random): Manner {
  return random.pick(random.below(3) === 0 ? MANNERS : FANCIES);
}

const MOOD_COUNT = 64;
/** Mild departures from the script, which make one forecast differ from the next. */
const MOODS = Array.from({ length: MOOD_COUNT }, (_, seed) => whimsical(seed, 2, 0.6));

export function moodOf(bits: number): Manner {
  return MOODS[bits & (MOOD_COUNT - 1)];
}
