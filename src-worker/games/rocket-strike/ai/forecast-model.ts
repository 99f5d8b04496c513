import { USUAL, type TurnModel } from '#worker/ai/planner/model.ts';
import { NOBODY, type Seat } from '#worker/core/game.ts';
import type { Random } from '#worker/core/random.ts';
import type { Draft, Order, Strategy } from '#worker/protocol/search.ts';
import { chanceToTake, DUEL_DIE } from '../rules/duels.ts';
import { rulesOf } from '../rules/ruleset.ts';
import type { Setup } from '../rules/setup.ts';
import { SQUADS_A_SIDE } from '../rules/squad.ts';
import { createState, placeOf, type State } from '../rules/state.ts';
import { distance, NOWHERE } from '../rules/terrain.ts';
import { listSquadOrders, listTargets, MOST_CANDIDATES } from './candidates.ts';
import { Forecast } from './forecast.ts';
import { destinationIn, isFireOrder, squadIn } from './order.ts';

const WINNING_ROLL = 1;
const LOSING_ROLL = DUEL_DIE;

/** Red's expected score, as a turn begins and before its events are drawn, or at the end of the match. */
export type Judge = (forecast: Forecast) => number;

const asScore = (value: number): number => Math.min(1, Math.max(0, value));

/** A turn is an order for each squad in its number's turn, and a target whenever a weapon has a choice of them. */
export class ForecastModel implements TurnModel<Forecast> {
  readonly mostChoices = MOST_CANDIDATES;
  readonly #setup: Setup;
  readonly #judge: Judge;
  readonly #chanceToWin: number;
  /** One for each number of duels won so far. */
  readonly #branches: readonly Forecast[];
  readonly #trial: Forecast;
  readonly #scratch: State;
  readonly #choices = new Int32Array(MOST_CANDIDATES);

  constructor(setup: Setup, judge: Judge) {
    this.#setup = setup;
    this.#judge = judge;
    this.#chanceToWin = chanceToTake(rulesOf(setup.ruleset), 1, 1);
    this.#branches = Array.from({ length: SQUADS_A_SIDE }, () => new Forecast(setup));
    this.#trial = new Forecast(setup);
    this.#scratch = createState(setup);
  }

  createPosition(): Forecast {
    return new Forecast(this.#setup);
  }

  copy(from: Forecast, to: Forecast): void {
    to.copyFrom(from);
  }

  /** A forecast never looks into a grid, so its dice are all that there is to make up. */
  imagine(view: Forecast, random: Random, world: Forecast): void {
    world.copyFrom(view);
    world.seed = random.seed();
  }

  actor({ state }: Forecast): Seat {
    return state.phase === 'over' ? NOBODY : state.side;
  }

  listStrategies(_position: Forecast, out: Int32Array): number {
    out[0] = USUAL;
    return 1;
  }

  listOrders(position: Forecast, _strategy: Strategy, out: Int32Array): number {
    if (!position.reachChoice()) return 0;
    const { state, weapon, squad } = position;
    return weapon ? listTargets(state, weapon, out) : listSquadOrders(state, squad, this.#scratch, out);
  }

  give(position: Forecast, strategy: Strategy, order: Order): boolean {
    if (isFireOrder(order)) {
      const count = this.listOrders(position, strategy, this.#choices);
      if (!this.#choices.subarray(0, count).includes(order)) return false;
    } else if (!this.#reachSquad(position, order)) return false;
    position.choose(order);
    position.reachChoice();
    return true;
  }

  /** It rolls the duels, but notes their luck, so that only what follows from them adds noise to a line's value. */
  finish(position: Forecast, _strategy: Strategy, given?: Order[]): void {
    position.endTurn(given);
    if (!isDuelDue(position)) return;
    this.#trial.copyFrom(position);
    const mean = this.#meanOverDuels(this.#trial, 0);
    while (isDuelDue(position)) position.draw();
    position.luck += this.#judge(position) - mean;
  }

  value(position: Forecast): number {
    return asScore(this.#judge(position) - position.luck);
  }

  valueAfter(position: Forecast, _strategy: Strategy, given: Order[]): number {
    position.endTurn(given);
    return asScore(this.#meanOverDuels(position, 0) - position.luck);
  }

  mutate(start: Forecast, { strategy, orders }: Draft, random: Random): Draft {
    const changed = random.below(orders.length);
    this.#trial.copyFrom(start);
    for (const order of orders.slice(0, changed)) this.give(this.#trial, strategy, order);
    const count = orders.length > 0 ? this.listOrders(this.#trial, strategy, this.#choices) : 0;
    return {
      strategy,
      orders: count > 0 ? orders.with(changed, this.#choices[random.below(count)]) : orders,
    };
  }

  /** The script makes the choices before the squad's. False if the squad cannot follow the order. */
  #reachSquad(position: Forecast, order: Order): boolean {
    const squad = squadIn(order);
    while (position.reachChoice() && (position.weapon || position.squad < squad))
      position.choose(position.scriptedOrder);
    if (!position.reachChoice() || position.squad !== squad) return false;
    const { state } = position;
    const to = destinationIn(order);
    return to === NOWHERE || distance(state.side, placeOf(state, squad), to) <= 1;
  }

  /** Weighs every way that the duels could go. It plays them on `line`. */
  #meanOverDuels(line: Forecast, wins: number): number {
    let mean = 0;
    let chance = 1;
    for (; isDuelDue(line); chance *= 1 - this.#chanceToWin) {
      const won = this.#branches[wins];
      won.copyFrom(line);
      won.rollDuel(WINNING_ROLL);
      mean += chance * this.#chanceToWin * this.#meanOverDuels(won, wins + 1);
      line.rollDuel(LOSING_ROLL);
    }
    return mean + chance * this.#judge(line);
  }
}

const isDuelDue = ({ state }: Forecast): boolean => state.phase === 'duel';
