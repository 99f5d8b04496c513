/** The rest of the time is for what follows the last search: finishing the plan and checking it. */
const SEARCHING_SHARE = 0.97;

/** The thinking time of one turn, which may span several plans. */
export class Budget {
  /** Nodes searched so far, by all workers. */
  nodes = 0;
  #deadline: number | undefined;

  /** Starts the clock, unless it is running already. */
  open(seconds: number): void {
    this.#deadline ??= performance.now() + 1000 * seconds * SEARCHING_SHARE;
  }

  get millisecondsLeft(): number {
    return Math.max(0, (this.#deadline ?? 0) - performance.now());
  }

  /** "Move now": every remaining choice is made from what is known already. */
  spend(): void {
    this.#deadline = 0;
  }
}
