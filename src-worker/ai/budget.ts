import { valuedPositions } from './valued-positions.ts';

/** Work that pauses often, so that its caller can give it up. */
export type Sliced<Result> = Generator<null, Result, unknown>;

/** Does sliced work in one go. */
export function complete<Result>(work: Sliced<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/**
 * The thinking time of one plan. With a clock it is real time. Without one it is counted in nodes, so that a seed
 * fixes the plan on any machine. A node is a position valued, or a step of the work that valued none.
 */
export class Budget {
  readonly seconds: number;
  readonly nodesPerSecond: number;
  readonly #clock: (() => number) | undefined;
  readonly #started: number;
  readonly #valuedBefore = valuedPositions.count;
  #valuedAtStep = valuedPositions.count;
  #idleSteps = 0;
  #charged = 0;
  #isHurried = false;

  /** `clock` gives seconds. */
  constructor(seconds: number, nodesPerSecond: number, clock?: () => number) {
    this.seconds = seconds;
    this.nodesPerSecond = nodesPerSecond;
    this.#clock = clock;
    this.#started = clock?.() ?? 0;
  }

  get nodes(): number {
    return valuedPositions.count - this.#valuedBefore + this.#idleSteps;
  }

  /** In seconds. */
  get spent(): number {
    return this.#clock ? this.#clock() - this.#started : this.nodes / this.nodesPerSecond + this.#charged;
  }

  /** Notes a step of the work, and says whether it may go on until `deadline` seconds are spent. */
  allows(deadline: number): boolean {
    if (valuedPositions.count === this.#valuedAtStep) this.#idleSteps++;
    this.#valuedAtStep = valuedPositions.count;
    return !this.#isHurried && this.spent < deadline;
  }

  /** For work that values no positions, and counts its own time. A clock has seen it already. */
  charge(seconds: number): void {
    this.#charged += seconds;
  }

  /** "Move now": every remaining choice is made from what is known already. */
  hurry(): void {
    this.#isHurried = true;
  }

  get isHurried(): boolean {
    return this.#isHurried;
  }
}
