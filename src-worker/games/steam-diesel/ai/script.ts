import type { Action } from '#worker/core/game.ts';
import { END } from '../rules/actions.ts';
import { NO_HEX } from '../rules/hex.ts';
import type { Setup } from '../rules/setup.ts';
import { hexOf, isCarrying, mayMove, typeOf, type State, type Unit } from '../rules/state.ts';
import { isVehicle } from '../rules/units.ts';
import { GUN_RANGE } from './distance-cache.ts';
import { NO_BIAS, type Bias } from './policy/biases.ts';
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
import { goalOf, patienceLeft, ratioOfForces, usualMission } from './policy/strategy.ts';
import { Strikes, type Strike } from './policy/strikes.ts';
import { fireAtWill, fireTurrets } from './policy/targets.ts';
import { TUNING } from './policy/tuning.ts';
import { Turn } from './policy/turn.ts';
import { ferry, setDown, walk } from './policy/walk.ts';
import { nextTurretHex, work } from './policy/works.ts';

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

  /** Plays the actor's whole turn in `state`. */
  playTurn(state: State, plan: GroupPlan, log?: Action[]): void {
    this.turn.begin(state, log);
    fireTurrets(this.turn);
    this.strikes.deliverAll(this.fear(plan));
    this.manoeuvre(state, plan, log);
  }

  strike(state: State, strike: Strike, log?: Action[]): void {
    this.turn.begin(state, log);
    this.strikes.deliver(strike, this.fear(USUAL_PLAN));
  }

  /** They last until the turn ends. Other units have no bias. */
  setBiases(biases: ReadonlyMap<Unit, Bias>): void {
    this.turn.biases.fill(NO_BIAS);
    for (const [unit, bias] of biases) this.turn.biases[unit] = bias;
  }

  /** Plays all that follows the strikes, and ends the turn. */
  manoeuvre(state: State, plan: GroupPlan, log?: Action[]): void {
    const { turn } = this;
    if (state.phase !== 'over') this.#giveOrders(state, plan, log);
    turn.biases.fill(NO_BIAS);
  }

  #giveOrders(state: State, plan: GroupPlan, log?: Action[]): void {
    const { turn } = this;
    turn.begin(state, log);
    const usual = usualMission(turn);
    const fear = this.fear(plan);
    this.#leadSoldiers(resolve(plan, SOLDIERS, usual), missionOf(plan, SOLDIERS) !== USUAL, fear);
    march(turn, 'fuel', goalOf(turn, resolve(plan, DIESEL, usual)), fear);
    march(turn, 'water', goalOf(turn, resolve(plan, STEAM, usual)), fear);
    for (let unit = turn.ownFirst; unit < turn.ownEnd; unit++) {
      if (hexOf(state, unit) !== NO_HEX) fireAtWill(turn, hexOf(state, unit));
    }
    fireTurrets(turn);
    turn.play(END);
  }

  /** For the turn in hand. The stronger side fears less, and nobody waits for ever. */
  fear(plan: GroupPlan): number {
    const usual =
      patienceLeft(this.turn) === 0
        ? TUNING.desperateFear
        : Math.min(1, ratioOfForces(this.turn) ** -TUNING.swagger);
    return usual * FEAR[stanceOf(plan)];
  }

  #leadSoldiers(mission: Mission, allIn: boolean, fear: number): void {
    const { turn } = this;
    const { state } = turn;
    for (let unit = turn.ownFirst; unit < turn.ownEnd; unit++) {
      if (isCarrying(state, unit)) setDown(turn, unit, turn.enemyHome);
    }
    this.#errands.assign(mission, allIn);
    for (let unit = turn.ownFirst; unit < turn.ownEnd; unit++) {
      if (this.#errands.leads(unit)) this.#leadSoldier(unit, fear);
    }
    for (let unit = turn.ownFirst; unit < turn.ownEnd; unit++) {
      if (!this.#errands.leads(unit)) this.#leadSoldier(unit, fear);
    }
  }

  #leadSoldier(soldier: Unit, fear: number): void {
    const { turn } = this;
    const { state } = turn;
    const type = typeOf(state, soldier);
    if (turn.isOver || hexOf(state, soldier) === NO_HEX || isVehicle(type)) return;
    if (mayMove(state, soldier)) {
      const goal = this.#errands.goalOf(soldier);
      if (type.id === 'builder' && goal === turn.home) this.#leadBuilder(soldier, fear);
      else if (!this.#errands.leads(soldier) || !ferry(turn, soldier, goal, fear))
        walk(turn, soldier, goal, fear);
    }
    if (hexOf(state, soldier) !== NO_HEX) work(turn, soldier);
  }

  #leadBuilder(builder: Unit, fear: number): void {
    const { turn } = this;
    const from = hexOf(turn.state, builder);
    const plot = nextTurretHex(turn);
    if (plot !== NO_HEX && turn.distances.distance(from, plot) > 1) walk(turn, builder, plot, fear);
    else if (plot === NO_HEX && turn.distances.distance(from, turn.home) > GUN_RANGE)
      walk(turn, builder, turn.home, fear);
  }
}

function resolve(plan: GroupPlan, group: Group, usual: Mission): Mission {
  return missionOf(plan, group) === USUAL ? usual : missionOf(plan, group);
}
