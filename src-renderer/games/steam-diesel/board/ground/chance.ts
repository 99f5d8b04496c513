// The ground is painted in pieces and in any order, so all its randomness follows from the place alone.
import { createNoise2D } from 'simplex-noise';
import { deriveSeed, Random } from '#worker/core/random.ts';

const seeded = new Random(1);

/** From −1 to 1, and smooth. */
export const noise = createNoise2D(() => seeded.fraction());

/** From 0 up to 1, with no likeness between neighbours. Each `salt` gives another figure for the same two integers. */
export function chanceAt(one: number, other: number, salt = 0): number {
  return deriveSeed(deriveSeed(one, other), salt) / 2 ** 32;
}
