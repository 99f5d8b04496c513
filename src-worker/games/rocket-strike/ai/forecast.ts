import { ActionList, type Action } from '#worker/core/game.ts';
import { deriveSeed, MAX_SEED, type Random } from '#worker/core/random.ts';
import type { Move } from '#worker/protocol/search.ts';
import { END, NO_ACTION, sideAction } from '../rules/actions.ts';
import { rocketStrike } from '../rules/index.ts';
import { readyWeapon, whyNotUseRadar } from '../rules/legality.ts';
import { obey, spendAmmunition } from '../rules/orders.ts';
import type { Weapon } from '../rules/range/events.ts';
import { CELL_COUNT } from '../rules/range/grid.ts';
import { isKnown } from '../rules/range/knowledge.ts';
import { enemyOf, NO_SITE, SIDES, type Site } from '../rules/range/range.ts';
import { secrets } from '../rules/secrets.ts';
import type { Setup } from '../rules/setup.ts';
import { NO_SQUAD, type Squad } from '../rules/squad.ts';
import { canWalk, copyState, createState, type State } from '../rules/state.ts';
import { evaluate, ROCKET_WORTH } from './evaluation.ts';
import {
  fireVolley,
  leftoverChore,
  missionTarget,
  nextActionOf,
  scriptedOrder,
  type Order,
} from './script.ts';

const NO_ORDER: Order = -1;
const EVENTS: readonly State['phase'][] = ['lot', 'gas', 'gunsmith', 'task', 'fall', 'search'];
const results = new ActionList();

/**
 * A game as the squad search plays it, squad by squad. The rules run as ever, and the imagined layout
 * answers the radar and the Informer. Shots at the grid are only counted, for the evaluation to price:
 * playing out their luck would drown the small differences between orders.
 */
export class Forecast {
  readonly state: State;
  /** By side, in shells. */
  readonly fired = new Float64Array(SIDES.length);
  /** The squad that is being given its order or carrying it out. Those below it have had theirs. */
  squad: Squad = NO_SQUAD;
  order: Order = NO_ORDER;
  /** Fixes the dice that the search does not branch on. */
  seed = 0;
  draws = 0;

  constructor(setup: Setup) {
    this.state = createState(setup);
  }

  copyFrom(other: Forecast): void {
    copyState(other.state, this.state);
    for (const side of SIDES) this.fired[side] = other.fired[side];
    this.squad = other.squad;
    this.order = other.order;
    this.seed = other.seed;
    this.draws = other.draws;
  }

  /** Red's expected score. */
  get value(): number {
    return evaluate(this.state, this.fired[0], this.fired[1]);
  }

  #fire(weapon: Weapon, target: Site): void {
    const { state } = this;
    if (target !== NO_SITE) return fireVolley(state, weapon, target);
    this.fired[state.side] += weapon === 'rocket' ? ROCKET_WORTH : 1;
    spendAmmunition(state, weapon);
  }

  /** Becomes `view`, with made-up secrets and dice. */
  imagineFrom(view: this, random: Random): void {
    this.copyFrom(view);
    secrets.imagine(view.state, view.state.side, random, this.state);
    this.seed = random.seed();
  }

  awaitsChoice(time: number): boolean {
    return this.state.phase === 'orders' && this.state.range.now < time;
  }

  /** Takes a ready weapon's target, or else the squad's order, and plays on to the next choice. */
  choose(move: Move, time = Infinity): void {
    const weapon = readyWeapon(this.state);
    if (weapon) this.#fire(weapon, move);
    else this.order = move;
    this.runToChoice(time);
  }

  rollDuel(face: number): void {
    this.apply(sideAction('roll', face));
  }

  /** Plays on until a squad needs an order, a duel is due, the clock shows `time`, or the game is over. */
  runToChoice(time = Infinity): void {
    const { state } = this;
    while (state.phase !== 'over' && state.phase !== 'duel' && state.range.now < time) {
      if (state.phase !== 'orders') this.#draw();
      else if (this.#step() === 'needs order') return;
    }
  }

  /** Plays both sides by the script until the clock shows `time`. */
  runScript(time: number): void {
    for (this.runScriptToDuel(time); this.state.phase === 'duel'; this.runScriptToDuel(time)) this.#draw();
  }

  /** The same, but it also stops when a duel is due. */
  runScriptToDuel(time: number): void {
    this.runToChoice(time);
    while (this.awaitsChoice(time)) this.choose(scriptedOrder(this.state, this.squad), time);
  }

  protected targetOf(weapon: Weapon): Site {
    return missionTarget(this.state, weapon);
  }

  /** Every die, and every end of a turn, comes through here. */
  protected apply(action: Action): void {
    rocketStrike.apply(this.state, action);
  }

  #step(): 'needs order' | 'moved on' {
    const { state } = this;
    const weapon = readyWeapon(state);
    if (weapon) this.#fire(weapon, this.targetOf(weapon));
    else if (this.order !== NO_ORDER) this.#followOrder();
    else {
      const squads = state.squads[state.side];
      const last = squads[squads.length - 1];
      this.squad = Math.max(this.squad, squads[0]);
      while (this.squad <= last && !canWalk(state, this.squad)) this.squad++;
      if (this.squad <= last) return 'needs order';
      this.#windUp();
    }
    return 'moved on';
  }

  #followOrder(): void {
    const action = nextActionOf(this.state, this.squad, this.order);
    if (action !== NO_ACTION) return obey(this.state, action);
    this.order = NO_ORDER;
    this.squad++;
  }

  #windUp(): void {
    const { state } = this;
    const chore = leftoverChore(state);
    if (chore !== NO_ACTION) return obey(state, chore);
    while (!whyNotUseRadar(state)) obey(state, sideAction('ask', this.#unknownCell()));
    this.squad = NO_SQUAD;
    this.apply(END);
  }

  #unknownCell(): number {
    const { range, side } = this.state;
    const start = this.#below(CELL_COUNT, this.draws++);
    let cell = start;
    do cell = (cell + 1) % CELL_COUNT;
    while (cell !== start && isKnown(range, enemyOf(side), cell));
    return cell;
  }

  #draw(): void {
    const { state } = this;
    rocketStrike.listActions(state, results);
    // An event goes by the clock, so that lines with different duels still meet the same gas and prizes.
    const event = EVENTS.indexOf(state.phase);
    const index = event < 0 ? this.draws++ : -1 - event - state.range.now * EVENTS.length;
    this.apply(results.at(this.#below(results.length, index)));
  }

  #below(limit: number, index: number): number {
    return Math.floor((deriveSeed(this.seed, index) / (MAX_SEED + 1)) * limit);
  }
}
