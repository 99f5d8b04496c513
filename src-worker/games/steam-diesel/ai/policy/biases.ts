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
  /** Likes and dislikes of hexes, each counted in steps. Read them with `noiseAt`. */
  readonly noise: Float64Array;
}

const NOISE_COUNT = 64;

export function noiseAt({ noise }: Bias, hex: Hex): number {
  return noise[hex & (NOISE_COUNT - 1)];
}

export const NO_BIAS: Bias = { fear: 1, zeal: 1, greedy: false, noise: new Float64Array(NOISE_COUNT) };

function noisyBias(seed: number, fearFactor: number, mostNoise: number): Bias {
  const random = new Random(seed);
  const spread = (): number => 2 * random.fraction() - 1;
  return {
    ...NO_BIAS,
    fear: fearFactor ** spread(),
    noise: NO_BIAS.noise.map(() => mostNoise * spread()),
  };
}

/** Those that the search tries for a unit, the most telling first. */
export const BIASES: readonly Bias[] = [
  NO_BIAS,
  { ...NO_BIAS, fear: 0, zeal: 0 },
  { ...NO_BIAS, fear: 6, greedy: true },
  { ...NO_BIAS, fear: 0.1 },
  { ...NO_BIAS, fear: 0.5, zeal: 2, greedy: true },
  { ...NO_BIAS, zeal: -1 },
  ...Array.from({ length: 6 }, (_, seed) => noisyBias(seed, 4, 2)),
];

/** Strong enough to send a unit to almost any hex that it can reach. */
const STRONG_BIASES = Array.from({ length: 256 }, (_, seed) => ({
  ...noisyBias(seed, 4, 2 ** (1 + (seed % 3))),
  zeal: [1, 0.3, 1, 2][(seed >> 2) % 4],
  greedy: seed % 5 === 0,
}));

export function anyBias(random: Random): Bias {
  return random.pick(random.below(3) === 0 ? BIASES : STRONG_BIASES);
}

const FORECAST_BIAS_COUNT = 64;
/** Mild departures from the script, which make one forecast differ from the next. */
const FORECAST_BIASES = Array.from({ length: FORECAST_BIAS_COUNT }, (_, seed) => noisyBias(seed, 2, 0.6));

export function forecastBias(bits: number): Bias {
  return FORECAST_BIASES[bits & (FORECAST_BIAS_COUNT - 1)];
}
