import { createSubscriber } from 'svelte/reactivity';
import type { Work } from '#worker/games/steam-diesel/standing-orders/quote.ts';

/** Half a frame. */
const SLICE_MILLISECONDS = 8;
const FEW_ORDERS = 8;

/** A quote that may be long. It is worked out a slice at a time, and only while the screen shows it. */
export class Later<Result> {
  readonly #work: Work<Result>;
  #result: Result | undefined;
  #isDone = false;

  readonly #subscribe = createSubscriber((update) => {
    const goOn = (): void => {
      this.#workAWhile();
      if (this.#isDone) update();
      else timer = setTimeout(goOn);
    };
    let timer = setTimeout(goOn);
    return () => clearTimeout(timer);
  });

  /** `orders` is how many the work plays out. For a few, the first slice comes at once, and is usually all. */
  constructor(work: Work<Result>, orders: number) {
    this.#work = work;
    if (orders <= FEW_ORDERS) this.#workAWhile();
  }

  /** Undefined until the work is done. */
  get result(): Result | undefined {
    if (!this.#isDone) this.#subscribe();
    return this.#result;
  }

  #workAWhile(): void {
    for (const end = performance.now() + SLICE_MILLISECONDS; !this.#isDone && performance.now() < end;) {
      const step = this.#work.next();
      if (step.done) [this.#isDone, this.#result] = [true, step.value];
    }
  }
}
