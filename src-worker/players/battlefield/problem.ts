import { actorOf, type State } from '../../rules/battlefield/state.ts';
import type { Seat } from '../../rules/rules.ts';
import type { Move, SearchProblem } from '../../search/problem.ts';
import type { Commander } from './commander.ts';
import { evaluate } from './evaluation.ts';
import { STANCES } from './stances.ts';

export interface Position {
  readonly state: State;
  atRoot: boolean;
}

/**
 * Chooses among several ways to finish the present half. A move at the root picks one of those `outcomes`;
 * every later move plays a whole half in one of the stances.
 */
export class HalfProblem implements SearchProblem<Position> {
  readonly maxMoves: number;
  readonly exploration = 0.25;
  readonly #outcomes: readonly State[];
  readonly #commander: Commander;

  constructor(outcomes: readonly State[], commander: Commander) {
    this.maxMoves = Math.max(outcomes.length, STANCES.length);
    this.#outcomes = outcomes;
    this.#commander = commander;
  }

  createPosition(): Position {
    return { state: this.#outcomes[0].slice(), atRoot: false };
  }

  copy(from: Position, to: Position): void {
    to.state.set(from.state);
    to.atRoot = from.atRoot;
  }

  actor({ state }: Position): Seat {
    return actorOf(state);
  }

  listMoves({ atRoot }: Position, out: Int32Array): number {
    const count = atRoot ? this.#outcomes.length : STANCES.length;
    for (let move = 0; move < count; move++) out[move] = move;
    return count;
  }

  play(position: Position, move: Move): void {
    if (position.atRoot) position.state.set(this.#outcomes[move]);
    else this.#commander.finishHalf(position.state, STANCES[move]);
    position.atRoot = false;
  }

  evaluate({ state }: Position): number {
    return evaluate(state);
  }
}
