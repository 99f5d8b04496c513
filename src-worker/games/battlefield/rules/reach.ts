import type { Action } from '#worker/core/game.ts';
import { enter, move } from './actions.ts';
import { backwardOf, CELL_COUNT, enemyOf, NEIGHBOURS, type Cell } from './field.ts';
import {
  countOnField,
  entriesOf,
  fieldLimitOf,
  NO_SQUAD,
  overruns,
  placeOf,
  RESERVE,
  rosterNumberOf,
  sideOf,
  squadAt,
  stepsOf,
  type Squad,
  type State,
} from './state.ts';

const UNREACHED = -1;

function isOpen(state: State, squad: Squad, cell: Cell): boolean {
  const side = sideOf(squad);
  if (squadAt(state, side, cell) !== NO_SQUAD) return false;
  const enemy = squadAt(state, enemyOf(side), cell);
  return enemy === NO_SQUAD || !overruns(state, enemy, squad);
}

/**
 * The cells that one squad can walk to, from the field or from reserve, with a shortest path to each. A path may
 * overrun enemies on its way or at its end, and never leads where the squad would be overrun itself (B24).
 */
export class Reach {
  /** The first `count` are the cells reached, nearest first. A squad on the field reaches its own. */
  readonly cells = new Int8Array(CELL_COUNT);
  count = 0;
  readonly #steps = new Int8Array(CELL_COUNT).fill(UNREACHED);
  readonly #cameFrom = new Int8Array(CELL_COUNT);
  #squad: Squad = NO_SQUAD;

  flood(state: State, squad: Squad, allowance = stepsOf(state, squad)): this {
    const side = sideOf(squad);
    const start = placeOf(state, squad);
    while (this.count > 0) this.#steps[this.cells[--this.count]] = UNREACHED;
    this.#squad = squad;
    if (start >= 0) this.#add(start, start, 0);
    else if (start === RESERVE && allowance > 0 && countOnField(state, side) < fieldLimitOf(state)) {
      for (const entry of entriesOf(state, side)) {
        if (isOpen(state, squad, entry)) this.#add(entry, RESERVE, 1);
      }
    }

    for (let next = 0; next < this.count; next++) {
      const from = this.cells[next];
      const steps = this.#steps[from];
      if (steps >= allowance) break;
      const enemy = squadAt(state, enemyOf(side), from);
      const engaged = enemy !== NO_SQUAD && (steps === 0 || !overruns(state, squad, enemy));
      const neighbours = NEIGHBOURS[from];
      for (let index = 0; index < neighbours.length; index++) {
        const to = neighbours[index];
        if (this.#steps[to] !== UNREACHED || !isOpen(state, squad, to)) continue;
        if (!engaged || to === from + backwardOf(side)) this.#add(to, from, steps + 1);
      }
    }
    return this;
  }

  has(cell: Cell): boolean {
    return this.#steps[cell] !== UNREACHED;
  }

  stepsTo(cell: Cell): number {
    return this.#steps[cell];
  }

  /** Step `number`, counting from 1, of the path to a reached cell. */
  stepToward(destination: Cell, number: number): Action {
    let cell = destination;
    while (this.#steps[cell] > number) cell = this.#cameFrom[cell];
    const from = this.#cameFrom[cell];
    return from === RESERVE ? enter(rosterNumberOf(this.#squad), cell) : move(from, cell);
  }

  #add(cell: Cell, from: Cell, steps: number): void {
    this.cells[this.count++] = cell;
    this.#cameFrom[cell] = from;
    this.#steps[cell] = steps;
  }
}
