import type { Random } from '../../rules/random.ts';
import type { Action } from '../../rules/rules.ts';
import type { Setup } from '../../rules/steam-diesel/setup.ts';
import type { State } from '../../rules/steam-diesel/state.ts';
import type { Mind, Plan } from '../tactics.ts';
import { Adjutant } from './adjutant.ts';
import { Commander } from './commander.ts';
import { evaluate } from './evaluation.ts';
import { Fight, strikeOf } from './fight.ts';
import { rootPosition } from './forecast.ts';
import { Operations } from './operations.ts';
import { USUAL_PLAN } from './plans.ts';
import { chooseArmy, deployArmy } from './recruitment.ts';
import { NO_STRIKE } from './strikes.ts';
import { fireTurrets } from './targets.ts';

/** Roughly the part of a turn's budget that all its strikes share. */
const FIGHT_SHARE = 0.4;
/** The choice of a plan gets as much of the rest as this many units do. */
const PLAN_WEIGHT = 2.5;

/** The computer player for one set-up. */
export class General implements Mind<State> {
  readonly #commander: Commander;
  readonly #fight: Fight;
  readonly #operations: Operations;
  readonly #adjutant: Adjutant;

  constructor(setup: Setup) {
    this.#commander = new Commander(setup);
    this.#fight = new Fight(setup, this.#commander);
    this.#operations = new Operations(setup, this.#commander);
    this.#adjutant = new Adjutant(setup, this.#commander);
  }

  script(view: State, random: Random): Action[] {
    if (view.phase === 'deployment') return deployArmy(view, chooseArmy(view, random));
    const actions: Action[] = [];
    this.#commander.playTurn(view, USUAL_PLAN, actions);
    return actions;
  }

  /** Alpha-beta picks the strikes one by one; the chosen engine then picks the groups' plan, and each unit's way. */
  *plan(view: State, random: Random): Plan {
    if (view.phase === 'deployment') return this.script(view, random);
    const commander = this.#commander;
    const root = rootPosition(view);
    const actions: Action[] = [];
    commander.turn.begin(view, actions);
    fireTurrets(commander.turn);
    while (view.phase !== 'over') {
      const strike = strikeOf(
        yield { problem: this.#fight, root, share: this.#fightShare(view), engine: 'minimax' },
      );
      if (strike === NO_STRIKE) break;
      commander.strike(view, strike, actions);
    }
    if (view.phase === 'over') return actions;
    const units = this.#adjutant.unitsInContact(view);
    const share = PLAN_WEIGHT / (PLAN_WEIGHT + units.length);
    yield* this.#adjutant.manoeuvre(view, yield { problem: this.#operations, root, share }, units, actions);
    return actions;
  }

  evaluate(state: State): number {
    return evaluate(state, this.#commander.turn.atlas);
  }

  /** The longer the shortlist, the more questions are to come: about one for every two strikes on it. */
  #fightShare(view: State): number {
    const { turn, strikes } = this.#commander;
    turn.begin(view);
    strikes.survey();
    return FIGHT_SHARE / (1 + strikes.count / 2);
  }
}
