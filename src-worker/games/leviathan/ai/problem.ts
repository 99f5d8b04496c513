import type { SearchProblem } from '#worker/ai/search/problem.ts';
import type { Seat } from '#worker/core/game.ts';
import { deriveSeed, Random } from '#worker/core/random.ts';
import type { Move } from '#worker/protocol/search.ts';
import { roll } from '../rules/actions.ts';
import { isWon } from '../rules/goals.ts';
import { leviathan } from '../rules/index.ts';
import { apply, createState } from '../rules/play.ts';
import { DIE_FACES } from '../rules/ruleset.ts';
import type { Setup } from '../rules/setup.ts';
import { copyState, type State } from '../rules/state.ts';
import { OrderScorer } from './evaluation.ts';
import { carryOut } from './orders.ts';
import { ScriptedPolicy } from './script.ts';
import { Shortlist } from './shortlist.ts';
import { weightsFor } from './weights.ts';

const MOST_ORDERS = 10;
/** What a playout's win loses for each turn that it takes. The quicker way is the safer, and far less noisy to find. */
const DISCOUNT = 0.97;
const PLAYOUTS_A_LEAF = 16;

/** The game as a choice of orders, with the dice as chance moves and the script's playouts for values. */
export class ColonyProblem implements SearchProblem<State> {
  readonly maxMoves = Math.max(MOST_ORDERS, DIE_FACES);
  readonly exploration = 0.35;
  readonly script: ScriptedPolicy;
  /** The turn being planned: playouts are discounted from it. */
  rootTurn = 0;
  readonly #setup: Setup;
  readonly #scorer: OrderScorer;
  readonly #shortlist = new Shortlist(MOST_ORDERS);
  readonly #playout: State;

  constructor(setup: Setup) {
    this.#setup = setup;
    this.#scorer = new OrderScorer(weightsFor(setup));
    this.script = new ScriptedPolicy(weightsFor(setup));
    this.#playout = createState(setup);
  }

  createPosition(): State {
    return createState(this.#setup);
  }

  copy(from: State, to: State): void {
    copyState(from, to);
  }

  actor(state: State): Seat {
    return leviathan.actor(state);
  }

  listMoves(state: State, out: Int32Array): number {
    if (state.phase === 'rolling') {
      for (let face = 1; face <= DIE_FACES; face++) out[face - 1] = face;
      return DIE_FACES;
    }
    this.#scorer.list(state, this.#shortlist);
    out.set(this.#shortlist.orders);
    return this.#shortlist.count;
  }

  play(state: State, move: Move): void {
    if (state.phase === 'rolling') apply(state, roll(move));
    else carryOut(state, move);
  }

  rollout(state: State, random: Random): number {
    this.script.playOut(state, random);
    return this.#worth(state);
  }

  evaluate(state: State): number {
    if (state.ending) return Number(isWon(state));
    return this.#meanOfPlayouts(state, PLAYOUTS_A_LEAF, (end) => this.#worth(end));
  }

  /** The share of the script's playouts that win. */
  winningChance(state: State, playouts: number): number {
    return this.#meanOfPlayouts(state, playouts, (end) => Number(isWon(end)));
  }

  #worth(end: State): number {
    return isWon(end) ? DISCOUNT ** (end.turn - Math.max(this.rootTurn, end.siege)) : 0;
  }

  /** All positions of a turn meet the same made-up dice, so that luck does not decide between them. */
  #meanOfPlayouts(state: State, playouts: number, score: (end: State) => number): number {
    let total = 0;
    for (let playout = 0; playout < playouts; playout++) {
      copyState(state, this.#playout);
      this.script.playOut(this.#playout, new Random(deriveSeed(this.rootTurn, playout)));
      total += score(this.#playout);
    }
    return total / playouts;
  }
}
