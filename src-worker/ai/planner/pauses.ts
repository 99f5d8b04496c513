import { valuedPositions } from '../valued-positions.ts';

/** Between two pauses: a few milliseconds of the slowest game. A pause after every step would slow the fastest by 5%. */
const WORK = 16;

/** Spaces out pauses. Each user needs its own, since `complete` swallows the pauses of work within a step. */
export class Pauses {
  #steps = 0;
  #last = valuedPositions.count;

  /** Notes a step, and says whether to pause after it. The step counts as work, and so does each position valued. */
  isDue(): boolean {
    const work = ++this.#steps + valuedPositions.count;
    if (work - this.#last < WORK) return false;
    this.#last = work;
    return true;
  }
}
