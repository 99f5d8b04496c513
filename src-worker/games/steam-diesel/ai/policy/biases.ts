import { Random } from '#worker/core/random.ts';
import type { Hex } from '#worker/games/steam-diesel/rules/hex.ts';

/** How one unit bends the script's judgement for one turn. */
export interface Bias {
  /** Multiplies its fear. */
  readonly fear: number;
  /** Multiplies the worth of a step towards its goal. Below zero, it backs away. */
  readonly zeal: number;
  /** Whether a vehicle may burn more than its share of the stock. */
  readonly greedy: boolean;
  /** Whether it strikes only from where it stands. */
  readonly shy: boolean;
  /** Whether the nearest enemy is its goal, whatever the mission. */
  readonly lured: boolean;
  /** Likes and dislikes of hexes, each counted in steps. Read them with `noiseAt`. */
  readonly noise: Float64Array;
}

const NOISE_COUNT = 64;

export function noiseAt({ noise }: Bias, hex: Hex): number {
  return noise[hex & (NOISE_COUNT - 1)];
}

const SILENCE = new Float64Array(NOISE_COUNT);

/** All biases are made here, so that they have one shape for the compiler. */
function bias(traits: Partial<Bias>): Bias {
  const { fear = 1, zeal = 1, greedy = false, shy = false, lured = false, noise = SILENCE } = traits;
  return { fear, zeal, greedy, shy, lured, noise };
}

function noisyBias(seed: number, fearFactor: number, mostNoise: number, traits?: Partial<Bias>): Bias {
  const random = new Random(seed);
  const spread = (): number => 2 * random.fraction() - 1;
  return bias({ fear: fearFactor ** spread(), noise: SILENCE.map(() => mostNoise * spread()), ...traits });
}

export const NO_BIAS = bias({});
/** A beginner's two ways of going wrong. */
export const HEEDLESS = bias({ fear: 0, zeal: 2, greedy: true });
export const LURED = bias({ fear: 0, zeal: 2, greedy: true, lured: true });

const PLAIN_BIASES: readonly Bias[] = [
  NO_BIAS,
  HEEDLESS,
  LURED,
  bias({ fear: 0, zeal: 0, shy: true }),
  bias({ zeal: 0, shy: true }),
  bias({ fear: 6, greedy: true }),
  bias({ fear: 6, greedy: true, shy: true }),
  bias({ fear: 0.1 }),
  bias({ fear: 0.5, zeal: 2, greedy: true }),
  bias({ fear: 2, lured: true }),
  bias({ zeal: -1, shy: true }),
];

/** Strong enough to send a unit to almost any hex that it can reach. */
const STRONG_BIASES = Array.from({ length: 256 }, (_, seed) =>
  noisyBias(seed, 4, 2 ** (1 + (seed % 3)), {
    zeal: [1, 0.3, 1, 2][(seed >> 2) % 4],
    greedy: seed % 5 === 0,
    shy: seed % 7 === 0,
  }),
);

export const BIASES: readonly Bias[] = [...PLAIN_BIASES, ...STRONG_BIASES];

/** An index into `BIASES`. */
export function anyBias(random: Random): number {
  return random.below(random.below(3) === 0 ? PLAIN_BIASES.length : BIASES.length);
}

const MILD_BIAS_COUNT = 64;
/** Departures from the script that make one imagined line differ from the next. */
const MILD_BIASES = Array.from({ length: MILD_BIAS_COUNT }, (_, seed) => noisyBias(seed, 2, 0.6));

export function mildBias(bits: number): Bias {
  return MILD_BIASES[bits & (MILD_BIAS_COUNT - 1)];
}
