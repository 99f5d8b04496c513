import type { Action } from '#worker/core/game.ts';
import type { Order } from '#worker/protocol/search.ts';
import { END } from '../rules/actions.ts';
import { NO_HEX, type Hex } from '../rules/hex.ts';
import type { Setup } from '../rules/setup.ts';
import { hexOf, isCarrying, mayAct, mayMove, typeOf, type State, type Unit } from '../rules/state.ts';
import { isVehicle } from '../rules/units.ts';
import { GUN_RANGE } from './distance-cache.ts';
import { Errands } from './policy/errands.ts';
import {
  DIESEL,
  FEAR,
  missionOf,
  SOLDIERS,
  stanceOf,
  STEAM,
  USUAL,
  USUAL_PLAN,
  type Group,
  type GroupPlan,
  type Mission,
} from './policy/group-plans.ts';
import { march } from './policy/march.ts';
import { instruction } from './policy/orders.ts';
import { positionOf, type Position } from './policy/position.ts';
import { goalOf, nearestEnemy, patienceLeft, ratioOfForces, usualMission } from './policy/strategy.ts';
import { Strikes } from './policy/strikes.ts';
import { mannerOf, plansIn } from './policy/styles.ts';
import { fireAtWill, fireTurrets } from './policy/targets.ts';
import { TUNING } from './policy/tuning.ts';
import { Turn } from './policy/turn.ts';
import { ferry, setDown, walk } from './policy/walk.ts';
import { nextPlot, repair, work } from './policy/works.ts';

/** Turns a group plan into one side's actions. With the usual plan, it is the script. */
export class ScriptedPolicy {
  readonly turn: Turn;
  readonly strikes: Strikes;
  readonly #errands: Errands;

  constructor(setup: Setup) {
    this.turn = new Turn(setup);
    this.strikes = new Strikes(this.turn);
    this.#errands = new Errands(this.turn);
  }

  /** Plays what is left of the actor's turn. It writes down the actions in `log`, and their orders in `given`. */
  playTurn(position: Position, plan: GroupPlan, log?: Action[], given?: Order[]): void {
    const { turn } = this;
    const { state } = position;
    turn.begin(position, log, given);
    fireTurrets(turn);
    const fear = this.fear(plan);
    const hasStruck = !position.hasCeased && this.strikes.deliverAll(fear);
    if (!turn.isOver) this.#manoeuvre(plan, hasStruck ? this.fear(plan) : fear);
    for (let unit = turn.ownFirst; unit < turn.ownEnd; unit++) {
      const hex = hexOf(state, unit);
      position.biases[unit] = 0;
      if (hex === NO_HEX || !mayAct(state, unit)) continue;
      fireAtWill(turn, hex);
      if (given && mayAct(state, unit)) given.push(instruction('rest', unit, hex));
    }
    fireTurrets(turn);
    turn.play(END);
    position.hasCeased = false;
  }

  /** A whole turn from a view, which it changes. */
  actionsFor(view: State, plan: GroupPlan): Action[] {
    const actions: Action[] = [];
    this.playTurn(positionOf(view), plan, actions);
    return actions;
  }

  /** The plan that the script follows in the turn that is beginning, in its side's style. */
  planFor(view: State): GroupPlan {
    const manner = mannerOf(view);
    if (!manner) return USUAL_PLAN;
    this.turn.begin(positionOf(view));
    return plansIn(this.turn, manner)[0];
  }

  /** For the turn in hand. The stronger side fears less, and nobody waits for ever. */
  fear(plan: GroupPlan): number {
    const usual =
      patienceLeft(this.turn) === 0
        ? TUNING.desperateFear
        : Math.min(1, ratioOfForces(this.turn) ** -TUNING.swagger);
    return usual * FEAR[stanceOf(plan)];
  }

  /** Soldiers go first, to ride while the vehicles are beside them. A mechanic with nothing to mend yet goes last. */
  #manoeuvre(plan: GroupPlan, fear: number): void {
    const { turn } = this;
    const { state, ownFirst, ownEnd } = turn;
    const errands = this.#errands;
    const usual = usualMission(turn);
    let hasSoldiers = false;
    for (let unit = ownFirst; unit < ownEnd; unit++) {
      if (isCarrying(state, unit)) setDown(turn, unit, turn.enemyHome);
    }
    for (let unit = ownFirst; unit < ownEnd; unit++) hasSoldiers ||= this.#isReadySoldier(unit);
    if (hasSoldiers) {
      errands.assign(resolve(plan, SOLDIERS, usual), missionOf(plan, SOLDIERS) !== USUAL);
      for (let unit = ownFirst; unit < ownEnd; unit++) {
        if (errands.leads(unit) && this.#isReadySoldier(unit))
          this.#leadSoldier(unit, errands.goalOf(unit), fear);
      }
      for (let unit = ownFirst; unit < ownEnd; unit++) {
        if (errands.leads(unit) || !this.#isReadySoldier(unit)) continue;
        if (errands.tends(unit)) repair(turn, unit, hexOf(state, unit));
        else this.#leadSoldier(unit, errands.goalOf(unit), fear);
      }
    }
    march(turn, 'fuel', goalOf(turn, resolve(plan, DIESEL, usual)), fear);
    march(turn, 'water', goalOf(turn, resolve(plan, STEAM, usual)), fear);
    for (let unit = ownFirst; hasSoldiers && unit < ownEnd; unit++) {
      if (errands.tends(unit) && this.#isReadySoldier(unit))
        this.#leadSoldier(unit, errands.patientOf(unit), fear);
    }
  }

  #isReadySoldier(unit: Unit): boolean {
    const { state, isOver } = this.turn;
    return mayAct(state, unit) && hexOf(state, unit) !== NO_HEX && !isVehicle(typeOf(state, unit)) && !isOver;
  }

  #leadSoldier(soldier: Unit, goal: Hex, fear: number): void {
    const { turn } = this;
    const { state } = turn;
    if (mayMove(state, soldier)) {
      if (turn.biasOf(soldier).lured) walk(turn, soldier, nearestEnemy(turn, hexOf(state, soldier)), fear);
      else if (typeOf(state, soldier).id === 'builder' && goal === turn.home)
        this.#leadBuilder(soldier, fear);
      else if (!this.#errands.leads(soldier) || !ferry(turn, soldier, goal, fear))
        walk(turn, soldier, goal, fear);
    }
    if (hexOf(state, soldier) !== NO_HEX) work(turn, soldier);
  }

  #leadBuilder(builder: Unit, fear: number): void {
    const { turn } = this;
    const from = hexOf(turn.state, builder);
    const plot = nextPlot(turn, from);
    if (plot !== NO_HEX && turn.distances.distance(from, plot) > 1) walk(turn, builder, plot, fear);
    else if (plot === NO_HEX && turn.distances.distance(from, turn.home) > GUN_RANGE)
      walk(turn, builder, turn.home, fear);
  }
}

function resolve(plan: GroupPlan, group: Group, usual: Mission): Mission {
  return missionOf(plan, group) === USUAL ? usual : missionOf(plan, group);
}
