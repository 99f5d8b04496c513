import type { SearchProblem } from '#worker/ai/search/problem.ts';
import { NOBODY, type Seat } from '#worker/core/game.ts';
import type { Move } from '#worker/protocol/search.ts';
import type { Setup } from '../rules/setup.ts';
import {
  copyPosition,
  createPosition,
  forecast,
  horizonOf,
  imagineNoise,
  payToll,
  type Position,
} from './forecast.ts';
import { USUAL_PLAN } from './policy/group-plans.ts';
import { NO_STRIKE, type Strike } from './policy/strikes.ts';
import { fireTurrets } from './policy/targets.ts';
import type { ScriptedPolicy } from './script.ts';

/** The side's strikes and the enemy's reply. */
const TURNS_SEARCHED = 2;
/** Offered beside the script's choice and ceasing fire. */
const OTHER_STRIKES = 4;
const TOLL = 0.02;
/** Marks a move that is not the script's own choice. */
const UNUSUAL = 1 << 30;

export function strikeOf(move: Move): Strike {
  return move & ~UNUSUAL;
}

/**
 * A local fight, strike by strike, for alpha-beta. NO_STRIKE ceases fire, and the script plays the rest of that
 * turn. Wherever the search stops, the script plays on to one fixed horizon, so that all depths are comparable.
 */
export class Fight implements SearchProblem<Position> {
  readonly maxMoves = OTHER_STRIKES + 2;
  readonly imagine = imagineNoise;
  readonly #setup: Setup;
  readonly #policy: ScriptedPolicy;
  readonly #scratch: Position;

  constructor(setup: Setup, policy: ScriptedPolicy) {
    this.#setup = setup;
    this.#policy = policy;
    this.#scratch = createPosition(setup);
  }

  createPosition(): Position {
    return createPosition(this.#setup);
  }

  copy(from: Position, to: Position): void {
    copyPosition(from, to);
  }

  actor({ state, turnsPlayed }: Position): Seat {
    return turnsPlayed < TURNS_SEARCHED ? state.actor : NOBODY;
  }

  listMoves({ state }: Position, out: Int32Array): number {
    const { turn, strikes } = this.#policy;
    turn.begin(state);
    const fear = this.#policy.fear(USUAL_PLAN);
    strikes.survey();
    const usual = strikes.best(fear);
    let count = 0;
    out[count++] = usual;
    for (let index = 0; index < strikes.count && count <= OTHER_STRIKES; index++) {
      const strike = strikes.at(index);
      if (strike !== usual && strikes.isPossible(strike, fear)) out[count++] = strike | UNUSUAL;
    }
    if (usual !== NO_STRIKE) out[count++] = NO_STRIKE | UNUSUAL;
    return count;
  }

  play(position: Position, move: Move): void {
    const policy = this.#policy;
    const { state } = position;
    if (move & UNUSUAL) payToll(position, TOLL);
    const strike = strikeOf(move);
    if (strike !== NO_STRIKE) return policy.strike(state, strike);
    policy.manoeuvre(state, USUAL_PLAN);
    position.turnsPlayed++;
    if (state.phase === 'over') return;
    policy.turn.begin(state);
    fireTurrets(policy.turn);
  }

  evaluate(position: Position): number {
    copyPosition(position, this.#scratch);
    return forecast(this.#policy, this.#scratch, horizonOf(position.state).fight - position.turnsPlayed);
  }
}
