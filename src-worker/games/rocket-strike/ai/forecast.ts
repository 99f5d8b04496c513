import type { Action, Seat } from '#worker/core/game.ts';
import { deriveSeed, MAX_SEED } from '#worker/core/random.ts';
import type { Order } from '#worker/protocol/search.ts';
import { argumentOf, END, NO_ACTION, sideAction, siteShot } from '../rules/actions.ts';
import { RESULTS, settleDraw } from '../rules/draws.ts';
import { readyWeapon, whyNotShoot, whyNotUseRadar } from '../rules/legality.ts';
import { obey, spendAmmunition } from '../rules/orders.ts';
import type { Weapon } from '../rules/range/events.ts';
import {
  BLUE,
  enemyOf,
  NO_SITE,
  RADAR,
  RED,
  requestCount,
  requestDue,
  setRequest,
  type Site,
} from '../rules/range/range.ts';
import { shotsToDisable } from '../rules/range/shots.ts';
import type { Setup } from '../rules/setup.ts';
import { SQUADS_A_SIDE, type Squad } from '../rules/squad.ts';
import {
  canWalk,
  copyState,
  createState,
  holds,
  lossesOf,
  turnsLeft,
  type Draw,
  type State,
} from '../rules/state.ts';
import { listTargets, MOST_CANDIDATES } from './candidates.ts';
import { isFireOrder, NO_ORDER, squadOrder, targetIn } from './order.ts';
import { dutyOf, leftoverChore, nextActionOf } from './script.ts';

/** In shells, as fitted to the points that the aim scores with random mixtures of each. */
const WORTH = { rocket: 3.1, answer: 0.66, informer: 4.5 };
/** What a side learns of the grid counts in full only with this many turns to come. */
const TURNS_TO_USE = 3;

const ANY_CELL = 0;
const ASK = sideAction('ask', ANY_CELL);
const DRAWS = Object.keys(RESULTS);
/** In place of the next squad: the turn has only to be ended. */
const ALL_DONE: Squad = 2 * SQUADS_A_SIDE + 1;

const targets = new Int32Array(MOST_CANDIDATES);

/**
 * A match as the computer plays it ahead, a choice at a time. The rules run as ever, but shots at the grid and news
 * of it are only counted, in shells: their luck would drown the small differences between orders.
 */
export class Forecast {
  readonly state: State;
  redShells = 0;
  blueShells = 0;
  /** What duels have added to the value, beyond their mean. */
  luck = 0;
  /** Fixes the dice. */
  seed = 0;
  /** The choice at hand is this weapon's target or, if there is none, the order for `squad`. */
  weapon: Weapon | null = null;
  /** Those below it have had their orders. */
  squad: Squad = 0;
  /** If set, it is told of the side's actions. The cells that they name mean nothing. */
  log: Action[] | null = null;
  /** The one that `squad` is carrying out. */
  #order: Order = NO_ORDER;
  #awaitsChoice = false;

  constructor(setup: Setup) {
    this.state = createState(setup);
  }

  /** From the view of the side to act. */
  static of(view: State): Forecast {
    const forecast = new Forecast(view.setup);
    copyState(view, forecast.state);
    const { range } = forecast.state;
    const enemy = enemyOf(view.side);
    for (let request = 0; request < requestCount(range, enemy); request++)
      setRequest(range, enemy, request, ANY_CELL, requestDue(range, enemy, request));
    return forecast;
  }

  copyFrom(other: Forecast): void {
    copyState(other.state, this.state);
    this.redShells = other.redShells;
    this.blueShells = other.blueShells;
    this.luck = other.luck;
    this.seed = other.seed;
    this.weapon = other.weapon;
    this.squad = other.squad;
    this.#order = other.#order;
    this.#awaitsChoice = other.#awaitsChoice;
  }

  /** Plays on to the turn's next choice. False if it holds no more. */
  reachChoice(): boolean {
    const { state } = this;
    while (!this.#awaitsChoice && this.squad !== ALL_DONE && state.phase !== 'over') {
      if (state.phase === 'orders') this.#step();
      else this.draw();
    }
    return this.#awaitsChoice;
  }

  /** The script's answer to the choice at hand. */
  get scriptedOrder(): Order {
    if (!this.weapon) return squadOrder(this.squad, dutyOf(this.state, this.squad));
    listTargets(this.state, this.weapon, targets);
    return targets[0];
  }

  /** Answers the choice at hand. */
  choose(order: Order): void {
    this.#awaitsChoice = false;
    if (this.weapon && isFireOrder(order)) this.#fire(this.weapon, targetIn(order));
    else this.#order = order;
  }

  /** The script makes the choices left, and adds them to `given`. It stops at the first duel, or as the next turn begins. */
  endTurn(given?: Order[]): void {
    while (this.reachChoice()) {
      const order = this.scriptedOrder;
      given?.push(order);
      this.choose(order);
    }
    const { state } = this;
    if (state.phase === 'over') return;
    while (!whyNotUseRadar(state)) this.#obey(ASK);
    this.squad = 0;
    const requests = requestCount(state.range, enemyOf(state.side));
    this.#obey(END);
    this.#countAnswers(requests);
  }

  rollDuel(face: number): void {
    const { state } = this;
    const requests = requestCount(state.range, enemyOf(state.side));
    settleDraw(state, 'duel', face);
    this.#countAnswers(requests);
  }

  /** Settles the draw that is due. An event goes by the clock, so that different lines meet the same gas and prizes. */
  draw(): void {
    const { state } = this;
    const draw = state.phase as Draw;
    const index =
      draw === 'duel'
        ? -1 - lossesOf(state, RED) - lossesOf(state, BLUE)
        : state.range.now * DRAWS.length + DRAWS.indexOf(draw);
    const results = RESULTS[draw];
    const result = argumentOf(
      results[Math.floor((deriveSeed(this.seed, index) / (MAX_SEED + 1)) * results.length)],
    );
    if (draw === 'duel') return this.rollDuel(result);
    if (draw === 'informer') this.#learn(WORTH.informer);
    settleDraw(state, draw, result);
  }

  #step(): void {
    const { state } = this;
    this.weapon = readyWeapon(state);
    if (this.weapon) {
      this.#awaitsChoice = listTargets(state, this.weapon, targets) > 1;
      if (!this.#awaitsChoice) this.#fire(this.weapon, targetIn(targets[0]));
      return;
    }
    if (this.#order !== NO_ORDER) {
      const action = nextActionOf(state, this.squad, this.#order);
      if (action !== NO_ACTION) return this.#obey(action);
      this.#order = NO_ORDER;
      this.squad++;
    }
    const squads = state.squads[state.side];
    const last = squads[squads.length - 1];
    this.squad = Math.max(this.squad, squads[0]);
    while (this.squad <= last && !canWalk(state, this.squad)) this.squad++;
    this.#awaitsChoice = this.squad <= last;
    if (this.#awaitsChoice) return;
    const chore = leftoverChore(state);
    if (chore === NO_ACTION) this.squad = ALL_DONE;
    else this.#obey(chore);
  }

  #obey(action: Action): void {
    this.log?.push(action);
    obey(this.state, action);
  }

  /** A site is fired at until it is disabled or the ammunition runs out. */
  #fire(weapon: Weapon, target: Site): void {
    const { state } = this;
    if (target === NO_SITE) {
      this.log?.push(sideAction(weapon, ANY_CELL));
      this.#count(state.side, weapon === 'rocket' ? WORTH.rocket : 1);
      return spendAmmunition(state, weapon);
    }
    let left = shotsToDisable(state.range, state.side, weapon, target);
    while (left-- > 0 && !whyNotShoot(state, weapon)) this.#obey(siteShot(weapon, target));
  }

  /** If a turn has just begun, its side had `requests` running before. */
  #countAnswers(requests: number): void {
    const { state } = this;
    if (requests === 0 || state.phase === 'duel' || !holds(state, state.side, RADAR)) return;
    this.#learn((requests - requestCount(state.range, state.side)) * WORTH.answer);
  }

  #learn(worth: number): void {
    const { side } = this.state;
    this.#count(side, worth * Math.min(1, Math.max(0, turnsLeft(this.state, side) - 1) / TURNS_TO_USE));
  }

  #count(side: Seat, shells: number): void {
    if (side === RED) this.redShells += shells;
    else this.blueShells += shells;
  }
}
