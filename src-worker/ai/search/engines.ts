import type { Random } from '#worker/core/random.ts';
import type { EngineName } from '#worker/protocol/search.ts';
import { Mcts } from './mcts.ts';
import { Minimax } from './minimax.ts';
import type { Search, SearchProblem } from './problem.ts';
import { Transpositions } from './transpositions.ts';
import { Tree } from './tree.ts';

/** The cap on the search memory of all workers together. */
const POOL_BYTES = 256_000_000;

/** Each worker's share of the cap. Each has a table for alpha-beta too. */
export function treeBytesFor(workers: number): number {
  return POOL_BYTES / workers - Transpositions.BYTES;
}

/** One worker's search memory. It serves one search at a time: starting another ends the last. */
export class Engines {
  readonly #treeBytes: number;
  #tree: Tree | undefined;
  #table: Transpositions | undefined;

  constructor(workers = 1) {
    this.#treeBytes = treeBytesFor(workers);
  }

  start<Position>(
    engine: EngineName,
    problem: SearchProblem<Position>,
    root: Position,
    random: Random,
  ): Search {
    return engine === 'mcts'
      ? new Mcts(problem, root, random, (this.#tree ??= new Tree(this.#treeBytes)))
      : new Minimax(problem, root, random, (this.#table ??= new Transpositions()));
  }
}
