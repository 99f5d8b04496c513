import type { Seat } from '#worker/core/game.ts';
import { CELL_COUNT } from '../rules/range/grid.ts';
import { isKnown } from '../rules/range/knowledge.ts';
import {
  DISTINCT_SIZES,
  objectsOfSize,
  PLACEMENTS,
  PLACEMENTS_COVERING,
  PLACEMENTS_TOUCHING,
  SIZE_SLOTS,
} from '../rules/range/layout.ts';
import { isOccupied, type Range } from '../rules/range/range.ts';
import { HABITS, type Habit } from './habits.ts';

/** The part of its placements that an undiscovered object keeps when one more shares the grid with it. */
const ELBOW_ROOM = 0.88;
const RULED_OUT = -1;

/** Placements of one size that cover the same known cells, and so explain them equally well. */
interface Explanation {
  readonly size: number;
  /** One bit for each known, occupied cell. */
  readonly covers: number;
  readonly placements: number[];
  /** Of its placements together, by the habit in hand. */
  weight: number;
  /** How many layouts use it. */
  layouts: number;
}

function weightOf(placements: readonly number[], weights: Float64Array): number {
  let sum = 0;
  for (const index of placements) sum += weights[index];
  return sum;
}

/**
 * Works out how likely each cell is to be occupied, by counting the layouts that fit what is known.
 * Nobody is told when an object is finished, so every way of sharing the known cells among the objects
 * is counted. The objects left over are treated as independent of each other. The count is made once for each
 * habit of hiding, and a habit counts for as much as it explains of what is known.
 */
export class PlacementCounter {
  /** By cell, after `count`. */
  readonly chances = new Float64Array(CELL_COUNT);
  /** By placement: the bits of the known cells that it covers, or RULED_OUT. */
  readonly #covers = new Int32Array(PLACEMENTS.length);
  /** By placement: the layouts that use it, by all habits together. */
  readonly #uses = new Float64Array(PLACEMENTS.length);
  /** By size: the placements that cover no known cell. */
  readonly #free: number[][] = Array.from({ length: SIZE_SLOTS }, () => []);
  readonly #freeWeights = new Float64Array(SIZE_SLOTS);
  readonly #unplaced = new Uint8Array(SIZE_SLOTS);
  /** By size: the objects still undiscovered, summed over all layouts. */
  readonly #undiscovered = new Float64Array(SIZE_SLOTS);
  readonly #chosen: Explanation[] = [];
  #explanations: Explanation[] = [];
  #layouts = 0;

  /** Uses only what the grid's enemy has learnt, so `range` may be a view. */
  count(range: Range, owner: Seat): Float64Array {
    const knownCells = this.#sift(range, owner);
    this.#groupPlacements();
    for (const size of DISTINCT_SIZES) this.#unplaced[size] = objectsOfSize(range.rules, size);
    this.#uses.fill(0);
    let layouts = 0;
    for (const habit of HABITS) layouts += this.#countBy(habit, knownCells);
    this.chances.fill(0);
    for (const { index, cells } of PLACEMENTS)
      for (const cell of cells) this.chances[cell] += this.#uses[index] / layouts;
    return this.chances;
  }

  /** Adds to `#uses`, and returns the weight of all the layouts that fit. */
  #countBy({ share, weights }: Habit, knownCells: number): number {
    for (const size of DISTINCT_SIZES) this.#freeWeights[size] = weightOf(this.#free[size], weights);
    for (const explanation of this.#explanations) {
      explanation.weight = weightOf(explanation.placements, weights);
      explanation.layouts = 0;
    }
    this.#layouts = 0;
    this.#undiscovered.fill(0);
    this.#explain(knownCells, share);
    for (const { placements, layouts, weight } of this.#explanations)
      this.#use(placements, weights, layouts / weight);
    for (const size of DISTINCT_SIZES)
      this.#use(this.#free[size], weights, this.#undiscovered[size] / this.#freeWeights[size]);
    return this.#layouts;
  }

  #use(placements: readonly number[], weights: Float64Array, factor: number): void {
    for (const index of placements) this.#uses[index] += weights[index] * factor;
  }

  /** Returns the bits of all known, occupied cells. */
  #sift(range: Range, owner: Seat): number {
    const covers = this.#covers.fill(0);
    let found = 0;
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      if (!isKnown(range, owner, cell)) continue;
      const occupied = isOccupied(range, owner, cell);
      const bit = occupied ? 1 << found++ : RULED_OUT;
      // RULED_OUT has every bit set, so it survives whatever is added later.
      for (const { index } of PLACEMENTS_COVERING[cell]) covers[index] |= bit;
      if (occupied) for (const { index } of PLACEMENTS_TOUCHING[cell]) covers[index] = RULED_OUT;
    }
    return (1 << found) - 1;
  }

  #groupPlacements(): void {
    for (const free of this.#free) free.length = 0;
    this.#explanations = [];
    for (const { index, size } of PLACEMENTS) {
      const covers = this.#covers[index];
      if (covers === 0) this.#free[size].push(index);
      else if (covers !== RULED_OUT) this.#explanationFor(size, covers).placements.push(index);
    }
  }

  #explanationFor(size: number, covers: number): Explanation {
    for (const known of this.#explanations) if (known.size === size && known.covers === covers) return known;
    const explanation = { size, covers, placements: [], weight: 0, layouts: 0 };
    this.#explanations.push(explanation);
    return explanation;
  }

  /** Tries every object that could cover the first unexplained cell. `ways` counts the choices so far. */
  #explain(unexplained: number, ways: number): void {
    if (unexplained === 0) return this.#tally(ways);
    const first = unexplained & -unexplained;
    for (const explanation of this.#explanations) {
      const { size, covers, weight } = explanation;
      if ((covers & first) === 0 || (covers & ~unexplained) !== 0 || this.#unplaced[size] === 0) continue;
      this.#unplaced[size]--;
      this.#chosen.push(explanation);
      this.#explain(unexplained & ~covers, ways * weight);
      this.#chosen.pop();
      this.#unplaced[size]++;
    }
  }

  #tally(ways: number): void {
    let layouts = ways;
    let room = 1;
    for (const size of DISTINCT_SIZES) {
      for (let copy = 1; copy <= this.#unplaced[size]; copy++) {
        layouts *= (this.#freeWeights[size] * room) / copy;
        room *= ELBOW_ROOM;
      }
    }
    this.#layouts += layouts;
    for (const explanation of this.#chosen) explanation.layouts += layouts;
    for (const size of DISTINCT_SIZES) this.#undiscovered[size] += layouts * this.#unplaced[size];
  }
}
