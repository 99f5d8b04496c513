import { valuedPositions } from '#worker/ai/valued-positions.ts';
import type { Random } from '#worker/core/random.ts';
import { roll } from '../rules/actions.ts';
import { apply } from '../rules/play.ts';
import { DIE_FACES } from '../rules/ruleset.ts';
import type { State } from '../rules/state.ts';
import { OrderScorer } from './evaluation.ts';
import { carryOut, type Order } from './orders.ts';
import { Shortlist } from './shortlist.ts';
import type { Weights } from './weights.ts';

/** Plays the best-scored order each time, without looking ahead. */
export class ScriptedPolicy {
  readonly #scorer: OrderScorer;
  readonly #best = new Shortlist(1);

  constructor(weights: Weights) {
    this.#scorer = new OrderScorer(weights);
  }

  choose(state: State): Order {
    this.#scorer.list(state, this.#best);
    return this.#best.orders[0];
  }

  /** Plays `state` to the game's end, with dice of its own. */
  playOut(state: State, dice: Random): void {
    if (!state.ending) valuedPositions.count++;
    while (!state.ending) {
      if (state.phase === 'rolling') apply(state, roll(1 + dice.below(DIE_FACES)));
      else carryOut(state, this.choose(state));
    }
  }
}
