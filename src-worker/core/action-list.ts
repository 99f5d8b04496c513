import type { Action } from './game.ts';

/** A reusable list: emptying a plain array would free its storage on every call in a playout. */
export class ActionList {
  length = 0;
  #items = new Float64Array(256);

  clear(): void {
    this.length = 0;
  }

  push(action: Action): void {
    if (this.length === this.#items.length) {
      const larger = new Float64Array(this.length * 2);
      larger.set(this.#items);
      this.#items = larger;
    }
    this.#items[this.length++] = action;
  }

  at(index: number): Action {
    return this.#items[index];
  }

  toArray(): Action[] {
    return Array.from(this.#items.subarray(0, this.length));
  }
}
