import { Random } from '#worker/core/random.ts';
import type { Style } from '../rules/terms.ts';

/** The weights with which the script plays a half. They are in the units of cost. */
export interface Stance {
  /** The part of the enemy's possible reply that a squad fears. */
  readonly caution: number;
  /** The same, for volleys, which the enemy must share among targets. */
  readonly shyness: number;
  /** What a squad worth 100 gains by each step toward the enemy camp. */
  readonly advance: number;
  /** What it gains by each step toward the nearest enemy. */
  readonly pursuit: number;
  /** What it gains by standing outside its own zone, for field points. */
  readonly ground: number;
  /** What it gains by standing one move from a camp that it could take. */
  readonly raid: number;
  /** How much more an attack is worth on an enemy that could take the camp. */
  readonly alarm: number;
  /** Fixed biases, which make one stance's choices differ from another's. Read them with `biasOf`. */
  readonly biases: Float64Array;
}

const BIAS_COUNT = 256;
/** Coprime with the count, so that each squad reads its own stretch of the biases. */
const BIAS_STRIDE = 97;

/** The stance's bias in a squad's choice of `subject`: a cell, a target or its own turn. */
export function biasOf({ biases }: Stance, squad: number, subject: number): number {
  return biases[(squad * BIAS_STRIDE + subject) & (BIAS_COUNT - 1)];
}

const STEADY: Stance = {
  caution: 0.45,
  shyness: 0.15,
  advance: 1.4,
  pursuit: 1,
  ground: 5,
  raid: 6,
  alarm: 3,
  biases: new Float64Array(BIAS_COUNT),
};
const WARY: Stance = {
  ...STEADY,
  caution: 1.2,
  shyness: 0.5,
  advance: 0.3,
  pursuit: 0.5,
  ground: 3,
  alarm: 5,
};
const BOLD: Stance = { ...STEADY, caution: 0.15, shyness: 0.05, advance: 4, pursuit: 0, raid: 50, alarm: 1 };

const RAIDING: Stance = { ...STEADY, caution: 0.7, advance: 7, pursuit: -1, raid: 80, alarm: 1 };

const VARIATIONS = 5;
/** A variation multiplies or divides each weight by up to this. */
const LARGEST_FACTOR = 4;
const LARGEST_BIAS = 5;

function vary(stance: Stance, random: Random): Stance {
  const scaled = (weight: number): number => weight * LARGEST_FACTOR ** (2 * random.fraction() - 1);
  return {
    caution: scaled(stance.caution),
    shyness: scaled(stance.shyness),
    advance: scaled(stance.advance),
    pursuit: scaled(stance.pursuit),
    ground: scaled(stance.ground),
    raid: scaled(stance.raid),
    alarm: scaled(stance.alarm),
    biases: stance.biases.map(() => LARGEST_BIAS * (2 * random.fraction() - 1)),
  };
}

function variationsOf(stance: Stance): Stance[] {
  return Array.from({ length: VARIATIONS }, (_, index) => vary(stance, new Random(index)));
}

/** The plans that the search expects of either side for a whole half. */
const EXPECTED: readonly Stance[] = [
  STEADY,
  WARY,
  BOLD,
  ...variationsOf(STEADY),
  RAIDING,
  ...[BOLD, WARY, STEADY, RAIDING, STEADY, BOLD, WARY].map((stance, index) =>
    vary(stance, new Random(100 + index)),
  ),
];

/** How the computer plays a side whose `Style` header names this style. */
export interface StyleProfile {
  /** Those from which its own halves start. Its script plays the first. */
  readonly stances: readonly Stance[];
  /** The log-odds added to its evaluation as its army comes a cell nearer the enemy camp. */
  readonly advanceBias: number;
}

export const STYLE_PROFILES: Readonly<Record<Style, StyleProfile>> = {
  steady: { stances: EXPECTED, advanceBias: 0 },
  bold: { stances: [BOLD, ...variationsOf(BOLD)], advanceBias: 0.25 },
  wary: { stances: [WARY, ...variationsOf(WARY)], advanceBias: -0.3 },
  raiding: { stances: [RAIDING, ...variationsOf(RAIDING)], advanceBias: 0.5 },
};

/** By the planner's strategy. The expected ones come first. */
export const STANCES = [...new Set(Object.values(STYLE_PROFILES).flatMap(({ stances }) => stances))];
export const EXPECTED_STANCES = EXPECTED.length;

/** A beginner's: one overlooks every threat, and the other makes for the nearest enemy as well. */
export const HEEDLESS: Stance = { ...STEADY, caution: 0, shyness: 0, alarm: 0 };
export const GREEDY: Stance = { ...HEEDLESS, advance: 0, pursuit: 30, ground: 0, raid: 0 };

export const CAMP_RUSH: Stance = { ...BOLD, caution: 0, shyness: 0, advance: 40 };
export const TURTLE: Stance = { ...WARY, advance: -8, pursuit: 0, ground: -30, raid: 0 };
