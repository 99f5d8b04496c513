import type { Random } from '../../rules/random.ts';
import type { Action } from '../../rules/rules.ts';
import type { Setup } from '../../rules/steam-diesel/setup.ts';
import type { State } from '../../rules/steam-diesel/state.ts';
import type { Mind, Plan } from '../tactics.ts';
import { Campaign } from './campaign.ts';
import { Commander } from './commander.ts';
import { evaluate } from './evaluation.ts';
import { Fight, strikeOf } from './fight.ts';
import { rootPosition, SEARCH } from './forecast.ts';
import { USUAL_PLAN } from './plans.ts';
import { chooseArmy, deployArmy } from './recruitment.ts';
import { NO_STRIKE } from './strikes.ts';
import { fireTurrets } from './targets.ts';

export class General implements Mind<State> {
  readonly #commander: Commander;
  readonly #fight: Fight;
  readonly #campaign: Campaign;

  constructor(setup: Setup) {
    this.#commander = new Commander(setup);
    this.#fight = new Fight(setup, this.#commander);
    this.#campaign = new Campaign(setup, this.#commander);
  }

  script(view: State, random: Random): Action[] {
    if (view.phase === 'deployment') return deployArmy(view, chooseArmy(view, random));
    const actions: Action[] = [];
    this.#commander.playTurn(view, USUAL_PLAN, actions);
    return actions;
  }

  /** Alpha-beta picks the strikes one by one; then the chosen engine picks what each group does with the rest. */
  *plan(view: State, random: Random): Plan {
    if (view.phase === 'deployment') return this.script(view, random);
    const commander = this.#commander;
    const root = rootPosition(view);
    const actions: Action[] = [];
    commander.turn.begin(view, actions);
    fireTurrets(commander.turn);
    if (!SEARCH.fights) commander.strikes.deliverAll(commander.fear(USUAL_PLAN));
    while (SEARCH.fights && view.phase !== 'over') {
      const strike = strikeOf(
        yield { problem: this.#fight, root, share: this.#fightShare(view), engine: 'minimax' },
      );
      if (strike === NO_STRIKE) break;
      commander.strike(view, strike, actions);
    }
    if (view.phase === 'over') return actions;
    commander.manoeuvre(view, SEARCH.plans ? yield { problem: this.#campaign, root, share: 1 } : 0, actions);
    return actions;
  }

  evaluate(state: State): number {
    return evaluate(state, this.#commander.turn.atlas);
  }

  /** Each unit with a target may need a question of its own. */
  #fightShare(view: State): number {
    const { turn, strikes } = this.#commander;
    turn.begin(view);
    strikes.survey();
    return SEARCH.fightShare / (1 + strikes.count / 2);
  }
}
