import type { Bot, Plan, Question } from '#worker/ai/definition.ts';
import { revise, type Revision } from '#worker/ai/revision.ts';
import type { Action } from '#worker/core/game.ts';
import type { Random } from '#worker/core/random.ts';
import type { Move } from '#worker/protocol/search.ts';
import type { Setup } from '../rules/setup.ts';
import { copyState, type State } from '../rules/state.ts';
import { Adjutant } from './adjutant.ts';
import { Commander } from './commander.ts';
import { TurnEditor, type Draft } from './editor.ts';
import { evaluate, isFamiliar } from './evaluation.ts';
import { Fight, strikeOf } from './fight.ts';
import { rootPosition } from './forecast.ts';
import { Improviser } from './improviser.ts';
import { muster } from './muster.ts';
import { Operations } from './operations.ts';
import { USUAL_PLAN } from './plans.ts';
import { chooseArmy, deployArmy } from './recruitment.ts';
import { rehearse, stateAfter } from './rehearsal.ts';
import { scheduleFor } from './schedule.ts';
import { NO_STRIKE, type Strike } from './strikes.ts';
import { fireTurrets } from './targets.ts';

/** Roughly the part of a turn's budget that all its strikes share. */
const FIGHT_SHARE = 0.4;
/** The choice of a plan gets as much of the rest as this many units or rounds do. */
const PLAN_WEIGHT = 2.5;
/** A whole draft's budget, counted in rounds of revision. */
const DRAFT_WEIGHT = 8;
const TRIES_A_ROUND = 24;
const FINALISTS_A_DRAFT = 4;

/** The computer player for one set-up. */
export class General implements Bot<State> {
  readonly #commander: Commander;
  readonly #fight: Fight;
  readonly #operations: Operations;
  readonly #adjutant: Adjutant;
  readonly #editor: TurnEditor;
  readonly #improviser: Improviser;

  constructor(setup: Setup) {
    this.#commander = new Commander(setup);
    this.#fight = new Fight(setup, this.#commander);
    this.#operations = new Operations(setup, this.#commander);
    this.#adjutant = new Adjutant(setup, this.#commander);
    this.#editor = new TurnEditor(setup, this.#commander, this.#fight);
    this.#improviser = new Improviser(setup, this.#commander);
  }

  script(view: State, random: Random): Action[] {
    if (view.phase === 'deployment') return deployArmy(view, chooseArmy(view, random));
    const actions: Action[] = [];
    this.#commander.playTurn(view, USUAL_PLAN, actions);
    return actions;
  }

  /** With a network and time for several drafts, it rehearses its deployment, and the best few turns of each draft. */
  *plan(view: State, random: Random, seconds: number, isOutOfTime?: () => boolean): Plan {
    const { drafts, rounds, rehearsalWeight } = scheduleFor(isFamiliar(view) ? seconds : 0);
    if (view.phase === 'deployment') {
      return drafts > 1 ? yield* muster(view, this.#improviser, random) : this.script(view, random);
    }
    const editor = this.#editor;
    const turretFire: Action[] = [];
    this.#commander.turn.begin(view, turretFire);
    fireTurrets(this.#commander.turn);
    if (view.phase === 'over') return turretFire;

    copyState(view, editor.start);
    const finalists = new Map<string, Action[]>();
    for (let left = drafts - 1; left >= 0; left--) {
      const roundsAfter = (left + rehearsalWeight) * (rounds + DRAFT_WEIGHT);
      copyState(editor.start, view);
      const draft = yield* this.#draft(view, rounds + roundsAfter);
      const revision: Revision<Draft> = {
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
    const chosen = yield rehearse(editor.start, outcomes, this.#improviser);
    return [...turretFire, ...turns[chosen]];
  }

  /**
   * Alpha-beta picks the strikes one by one, and the chosen engine the groups' plan. Unless a revision is to
   * follow, it also picks each unit's way.
   */
  *#draft(view: State, roundsAfter: number): Generator<Question, Draft, Move> {
    const root = rootPosition(view);
    const strikes: Strike[] = [];
    for (;;) {
      const share = this.#fightShare(view) / (1 + roundsAfter / DRAFT_WEIGHT);
      const strike = strikeOf(yield { problem: this.#fight, root, share, engine: 'minimax' });
      strikes.push(strike);
      if (strike === NO_STRIKE) break;
      this.#commander.strike(view, strike);
      if (view.phase === 'over') return { strikes, plan: USUAL_PLAN, manners: new Map() };
    }
    const units = roundsAfter > 0 ? [] : this.#adjutant.unitsInContact(view);
    const share = PLAN_WEIGHT / (PLAN_WEIGHT + units.length + roundsAfter);
    const plan = yield { problem: this.#operations, root, share };
    return { strikes, plan, manners: yield* this.#adjutant.chooseManners(view, plan, units) };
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
