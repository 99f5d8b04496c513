import type { Action } from '#worker/core/game.ts';
import { extendRoute, moveAction, NO_STEPS } from './action.ts';
import { DIRECTIONS, neighbour, NO_HEX, type Hex } from './hex.ts';
import { MOST_HEXES } from './sizes.ts';
import { EMPTY, type State } from './state.ts';

const UNSEEN = -1;

/** The shortest paths from one hex through free ones (S13, S14). It is reusable, and allocates nothing. */
export class Reach {
  /** How many hexes were reached, the start included. */
  count = 0;
  readonly #hexes = new Int16Array(MOST_HEXES);
  readonly #steps = new Int8Array(MOST_HEXES).fill(UNSEEN);
  readonly #routes = new Int32Array(MOST_HEXES);

  /** `mostSteps` is ten at most. */
  explore(state: State, start: Hex, mostSteps: number, cleanOnly: boolean): void {
    const { grid, contaminated } = state.map;
    const hexes = this.#hexes;
    const steps = this.#steps;
    const routes = this.#routes;
    for (let index = 0; index < this.count; index++) steps[hexes[index]] = UNSEEN;
    hexes[0] = start;
    steps[start] = 0;
    routes[start] = NO_STEPS;
    let count = 1;
    for (let index = 0; index < count && steps[hexes[index]] < mostSteps; index++) {
      const hex = hexes[index];
      for (let direction = 0; direction < DIRECTIONS; direction++) {
        const next = neighbour(grid, hex, direction);
        if (next === NO_HEX || steps[next] !== UNSEEN || state.pieces[next] !== EMPTY) continue;
        if (cleanOnly && contaminated[next]) continue;
        steps[next] = steps[hex] + 1;
        routes[next] = extendRoute(routes[hex], steps[hex], direction);
        hexes[count++] = next;
      }
    }
    this.count = count;
  }

  /** Nearest first; index 0 is the start. */
  hexAt(index: number): Hex {
    return this.#hexes[index];
  }

  has(hex: Hex): boolean {
    return this.#steps[hex] !== UNSEEN;
  }

  stepsTo(hex: Hex): number {
    return this.#steps[hex];
  }

  moveTo(hex: Hex): Action {
    return moveAction(this.#hexes[0], this.#routes[hex]);
  }
}
