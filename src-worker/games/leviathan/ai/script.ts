import { valuedPositions } from '#worker/ai/valued-positions.ts';
import type { Action } from '#worker/core/game.ts';
import { deriveSeed } from '#worker/core/random.ts';
import type { Order } from '#worker/protocol/search.ts';
import { roll } from '../rules/actions.ts';
import { apply } from '../rules/play.ts';
import { DIE_FACES } from '../rules/ruleset.ts';
import type { State } from '../rules/state.ts';
import { OrderScorer } from './order-scorer.ts';
import { carryOut, endTurn, FINISH_TURN } from './orders.ts';
import { Shortlist } from './shortlist.ts';
import type { Weights } from './weights.ts';

/** Each goes through all the faces of a die before it repeats one. */
const STRIDES = [1, 3, 7, 9];

/**
 * Rolls the dice that are due, from a made-up series. A die depends only on its turn and its place in it, so different
 * lines of play meet the same luck. The first `DIE_FACES` samples of a seed show each face of every die once.
 */
export function rollDice(state: State, seed: number, sample: number): void {
  for (let nth = 0; state.phase === 'rolling' && !state.ending; nth++) {
    const bits = deriveSeed(seed + nth, state.turn);
    apply(state, roll(1 + (((bits >>> 2) + sample * STRIDES[bits & 3]) % DIE_FACES)));
  }
}

/** Plays the best-scored order each time, without looking ahead. */
export class ScriptedPolicy {
  readonly scorer: OrderScorer;
  readonly #best = new Shortlist(1);

  constructor(weights: Weights) {
    this.scorer = new OrderScorer(weights);
  }

  /** Plays the rest of the turn, up to the first die. */
  playTurn(state: State, given?: Order[], record?: Action[]): void {
    for (const { turn } = state; state.turn === turn && state.phase !== 'rolling' && !state.ending;) {
      this.scorer.list(state, this.#best);
      const order = this.#best.orders[0];
      given?.push(order);
      if (order === FINISH_TURN) endTurn(state, record);
      else carryOut(state, order, record);
    }
  }

  /** Plays `state` to the game's end, with the dice of `rollDice`. */
  playOut(state: State, seed: number, sample: number): void {
    if (!state.ending) valuedPositions.count++;
    for (rollDice(state, seed, sample); !state.ending; rollDice(state, seed, sample)) this.playTurn(state);
  }
}
