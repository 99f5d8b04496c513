import type { Move } from '#worker/protocol/search.ts';
import { copyState, type State } from '../rules/state.ts';
import { payToll, type Position } from './forecast.ts';
import { Operations } from './operations.ts';
import { USUAL_PLAN, type GroupPlan } from './plans.ts';

const TOLL = 0.005;

/** A choice among ways to finish the turn under one plan, the first of them the usual way. Operations follow. */
export class Adjustment extends Operations {
  plan: GroupPlan = USUAL_PLAN;
  /** The states that those ways lead to. */
  outcomes: readonly State[] = [];

  override listMoves(position: Position, out: Int32Array): number {
    if (position.turnsPlayed > 0) return super.listMoves(position, out);
    for (let move = 0; move < this.outcomes.length; move++) out[move] = move;
    return this.outcomes.length;
  }

  override play(position: Position, move: Move): void {
    if (position.turnsPlayed > 0) return super.play(position, move);
    if (move > 0) payToll(position, TOLL);
    position.plans[position.state.actor] = this.plan;
    position.turnsPlayed++;
    copyState(this.outcomes[move], position.state);
  }
}
