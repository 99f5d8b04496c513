import { copyState, type State } from '#worker/games/steam-diesel/rules/state.ts';
import { USUAL_PLAN } from './group-plans.ts';

/** A state, and all that bends the way in which the script plays on from it. */
export interface Position {
  readonly state: State;
  /** By unit, an index into `BIASES`. They last until the turn ends. */
  readonly biases: Uint16Array;
  /** Whether the turn's strikes are over. */
  hasCeased: boolean;
  /** By seat, the plan that it chose last. */
  readonly plans: number[];
  /** The seed of a mild bias for each unit that has no other, or 0 for none. */
  noise: number;
}

export function positionOf(state: State): Position {
  const biases = new Uint16Array(2 * state.unitsPerSide);
  return { state, biases, hasCeased: false, plans: [USUAL_PLAN, USUAL_PLAN], noise: 0 };
}

export function copyPosition(from: Position, to: Position): void {
  copyState(from.state, to.state);
  to.biases.set(from.biases);
  to.hasCeased = from.hasCeased;
  to.plans[0] = from.plans[0];
  to.plans[1] = from.plans[1];
  to.noise = from.noise;
}
