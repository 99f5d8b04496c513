import type { Bot, Plan, Question } from '#worker/ai/definition.ts';
import type { Action } from '#worker/core/game.ts';
import type { Random } from '#worker/core/random.ts';
import type { Move } from '#worker/protocol/search.ts';
import type { Setup } from '../rules/setup.ts';
import { copyState, type State } from '../rules/state.ts';
import { planDeployment } from './deployment.ts';
import { TurnEditor, type TurnChoices } from './editor.ts';
import { evaluate, isFamiliar } from './evaluation.ts';
import { Fight, strikeOf } from './fight.ts';
import { rootPosition } from './forecast.ts';
import { GreedyPolicy } from './greedy-policy.ts';
import { USUAL_PLAN } from './policy/group-plans.ts';
import { NO_STRIKE, type Strike } from './policy/strikes.ts';
import { fireTurrets } from './policy/targets.ts';
import { GroupPlanProblem } from './problem.ts';
import { chooseArmy, deployArmy } from './recruitment.ts';
import { rehearse, stateAfter } from './rehearsal.ts';
import { ScriptedPolicy } from './script.ts';
import { UnitRefiner } from './unit-refiner.ts';

/** One long revision gains little on a short one, but short ones end far apart, and the best of them is much better. */
const DRAFTS_A_SECOND = 3;
const MOST_DRAFTS = 8;
const ROUNDS_A_SECOND = 65;
const MOST_ROUNDS = 100;
/** For each draft, against that draft's own budget. A lone draft measures better with no rehearsal. */
const REHEARSAL_WEIGHT = 0.4;

/** How a turn's time is spent. */
export interface Schedule {
  readonly drafts: number;
  /** Of each draft's revision. */
  readonly rounds: number;
  /** The rehearsal's budget, counted in revised drafts. */
  readonly rehearsalWeight: number;
}

export function scheduleFor(seconds: number): Schedule {
  const drafts = draftsIn(seconds, DRAFTS_A_SECOND, MOST_DRAFTS);
  const rehearsalWeight = drafts > 1 ? drafts * REHEARSAL_WEIGHT : 0;
  const rounds = roundsIn(seconds / (drafts + rehearsalWeight), ROUNDS_A_SECOND, MOST_ROUNDS);
  return { drafts, rounds, rehearsalWeight };
}

/** Roughly the part of a turn's budget that all its strikes share. */
const FIGHT_SHARE = 0.4;
/** The choice of a plan gets as much of the rest as this many units or rounds do. */
const PLAN_WEIGHT = 2.5;
/** A whole draft's budget, counted in rounds of revision. */
const DRAFT_WEIGHT = 8;
const TRIES_A_ROUND = 24;
const FINALISTS_A_DRAFT = 4;

/** The computer player for one set-up. */
export class TurnPlanner implements Bot<State> {
  readonly #policy: ScriptedPolicy;
  readonly #fight: Fight;
  readonly #groupPlans: GroupPlanProblem;
  readonly #refiner: UnitRefiner;
  readonly #editor: TurnEditor;
  readonly #greedyPolicy: GreedyPolicy;

  constructor(setup: Setup) {
    this.#policy = new ScriptedPolicy(setup);
    this.#fight = new Fight(setup, this.#policy);
    this.#groupPlans = new GroupPlanProblem(setup, this.#policy);
    this.#refiner = new UnitRefiner(setup, this.#policy);
    this.#editor = new TurnEditor(setup, this.#policy, this.#fight);
    this.#greedyPolicy = new GreedyPolicy(setup, this.#policy);
  }

  script(view: State, random: Random): Action[] {
    if (view.phase === 'deployment') return deployArmy(view, chooseArmy(view, random));
    const actions: Action[] = [];
    this.#policy.playTurn(view, USUAL_PLAN, actions);
    return actions;
  }

  open(view: State, random: Random): Action[] {
    return this.script(view, random);
  }

  /** With a network and time for several drafts, it rehearses its deployment, and the best few turns of each draft. */
  *plan(view: State, random: Random, seconds: number, isOutOfTime?: () => boolean): Plan {
    const { drafts, rounds, rehearsalWeight } = scheduleFor(isFamiliar(view) ? seconds : 0);
    if (view.phase === 'deployment') {
      return drafts > 1 ? yield* planDeployment(view, this.#greedyPolicy, random) : this.script(view, random);
    }
    const editor = this.#editor;
    const turretFire: Action[] = [];
    this.#policy.turn.begin(view, turretFire);
    fireTurrets(this.#policy.turn);
    if (view.phase === 'over') return turretFire;

    copyState(view, editor.start);
    const finalists = new Map<string, Action[]>();
    for (let left = drafts - 1; left >= 0; left--) {
      const roundsAfter = (left + rehearsalWeight) * (rounds + DRAFT_WEIGHT);
      copyState(editor.start, view);
      const draft = yield* this.#draft(view, rounds + roundsAfter);
      const revision: Revision<TurnChoices> = {
        editor,
        triesARound: TRIES_A_ROUND,
        // Strikes that never cease have won the game.
        rounds: draft.strikes.at(-1) === NO_STRIKE ? rounds : 0,
        roundsAfter,
        isOutOfTime,
        compare: (variants, share) => editor.compare(variants, share),
      };
      const turns = yield* revise(draft, revision, random);
      for (const turn of turns.slice(0, drafts > 1 ? FINALISTS_A_DRAFT : 1)) finalists.set(turn.join(), turn);
      if (isOutOfTime?.()) break;
    }
    const turns = [...finalists.values()];
    if (turns.length === 1) return [...turretFire, ...turns[0]];
    const outcomes = turns.map((turn) => stateAfter(editor.start, turn));
    const chosen = yield rehearse(editor.start, outcomes, this.#greedyPolicy);
    return [...turretFire, ...turns[chosen]];
  }

  /**
   * Alpha-beta picks the strikes one by one, and the chosen engine the groups' plan. Unless a revision is to
   * follow, it also picks each unit's way.
   */
  *#draft(view: State, roundsAfter: number): Generator<Question, TurnChoices, Move> {
    const root = rootPosition(view);
    const strikes: Strike[] = [];
    for (;;) {
      const share = this.#fightShare(view) / (1 + roundsAfter / DRAFT_WEIGHT);
      const strike = strikeOf(yield { problem: this.#fight, root, share, engine: 'minimax' });
      strikes.push(strike);
      if (strike === NO_STRIKE) break;
      this.#policy.strike(view, strike);
      if (view.phase === 'over') return { strikes, plan: USUAL_PLAN, biases: new Map() };
    }
    const units = roundsAfter > 0 ? [] : this.#refiner.unitsInContact(view);
    const share = PLAN_WEIGHT / (PLAN_WEIGHT + units.length + roundsAfter);
    const plan = yield { problem: this.#groupPlans, root, share };
    return { strikes, plan, biases: yield* this.#refiner.chooseBiases(view, plan, units) };
  }

  evaluate(state: State): number {
    return evaluate(state, this.#policy.turn.distances);
  }

  /** The longer the shortlist, the more questions are to come: about one for every two strikes on it. */
  #fightShare(view: State): number {
    const { turn, strikes } = this.#policy;
    turn.begin(view);
    strikes.survey();
    return FIGHT_SHARE / (1 + strikes.count / 2);
  }
}
