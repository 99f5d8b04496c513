import { USUAL, type TurnModel } from '#worker/ai/planner/model.ts';
import { NOBODY, type Action, type Seat } from '#worker/core/game.ts';
import type { Random } from '#worker/core/random.ts';
import type { Draft, Order, Strategy } from '#worker/protocol/search.ts';
import { isWon } from '../rules/goals.ts';
import { DIE_FACES } from '../rules/ruleset.ts';
import { cloneState, copyState, emptyState, type State } from '../rules/state.ts';
import { carryOut, endTurn, FINISH_TURN, isPossible } from './orders.ts';
import { rollDice, type ScriptedPolicy } from './script.ts';
import { Shortlist } from './shortlist.ts';

const MOST_ORDERS = 10;
/** What a playout's win loses for each turn that it takes. The quicker way is the safer, and far less noisy to find. */
const DISCOUNT = 0.97;
/** The most that a lost playout earns by lasting, so that a bad position is still fought for. */
const CONSOLATION = 0.05;
/** A playout goes on past a deadline, and its win keeps this much for each turn late. Else no line might be seen to win. */
const LATENESS = 0.4;
const MOST_TURNS_LATE = 3;
/** Of a mutation: the chances that it changes the aim, and that it keeps the orders after the one that it changes. */
const NEW_AIM = 0.15;
const SAME_SEQUEL = 0.3;

export interface Position {
  /** A turn that has ended leaves its dice due, so that each playout from it can roll its own. */
  readonly state: State;
  /** Of the made-up dice. */
  seed: number;
  /** The last turn's, which playouts keep to. */
  strategy: Strategy;
  /** The turn takes no more orders. */
  isClosed: boolean;
}

/** One turn of a colony. A strategy is an aim, and a position is worth the mean of a playout for each face of the die. */
export class ColonyModel implements TurnModel<Position> {
  readonly mostChoices = MOST_ORDERS;
  readonly #view: State;
  readonly #policies: readonly ScriptedPolicy[];
  readonly #seed: number;
  readonly #shortlist = new Shortlist(MOST_ORDERS);
  readonly #playout: State;
  readonly #changed: Position;
  /** By a turn's strategy and orders. */
  readonly #promises = new Map<string, number>();

  /** `policies` are by strategy. Drafts are ranked on the dice of `seed`. */
  constructor(view: State, policies: readonly ScriptedPolicy[], seed: number) {
    this.#view = view;
    this.#policies = policies;
    this.#seed = seed;
    this.#playout = emptyState({ ...view, deadline: view.deadline && view.deadline + MOST_TURNS_LATE });
    this.#changed = this.createPosition();
  }

  /** A new position stands at the view. */
  createPosition(): Position {
    return { state: cloneState(this.#view), seed: this.#seed, strategy: USUAL, isClosed: false };
  }

  copy(from: Position, to: Position): void {
    copyState(from.state, to.state);
    to.seed = from.seed;
    to.strategy = from.strategy;
    to.isClosed = from.isClosed;
  }

  imagine(view: Position, random: Random, world: Position): void {
    this.copy(view, world);
    world.seed = random.seed();
  }

  actor({ state }: Position): Seat {
    return state.ending ? NOBODY : 0;
  }

  listStrategies(_: Position, out: Int32Array): number {
    for (let strategy = 0; strategy < this.#policies.length; strategy++) out[strategy] = strategy;
    return this.#policies.length;
  }

  listOrders(position: Position, strategy: Strategy, out: Int32Array): number {
    if (!takesOrders(position)) return 0;
    this.#policies[strategy].scorer.list(position.state, this.#shortlist);
    out.set(this.#shortlist.orders);
    return this.#shortlist.count;
  }

  give(position: Position, _: Strategy, order: Order, record?: Action[]): boolean {
    if (!takesOrders(position)) return false;
    if (order === FINISH_TURN) position.isClosed = true;
    else if (isPossible(position.state, order)) carryOut(position.state, order, record);
    else return false;
    return true;
  }

  finish(position: Position, strategy: Strategy, given?: Order[], record?: Action[]): void {
    rollDice(position.state, position.seed, 0);
    if (position.isClosed) endTurn(position.state, record);
    else this.#policies[strategy].playTurn(position.state, given, record);
    position.strategy = strategy;
    position.isClosed = false;
  }

  /** Gives another of the orders listed at some point of the turn, or changes the aim from there. */
  mutate(start: Position, { strategy, orders }: Draft, random: Random): Draft {
    // The first orders are the ones that matter most.
    const index = Math.min(random.below(orders.length), random.below(orders.length));
    const kept = orders.slice(0, index);
    if (this.#policies.length > 1 && random.fraction() < NEW_AIM)
      return {
        strategy: (strategy + 1 + random.below(this.#policies.length - 1)) % this.#policies.length,
        orders: kept,
      };

    this.copy(start, this.#changed);
    for (const order of kept) this.give(this.#changed, strategy, order);
    const listed = new Int32Array(MOST_ORDERS);
    const count = this.listOrders(this.#changed, strategy, listed);
    const others = listed.subarray(0, count).filter((order) => order !== orders[index]);
    if (others.length === 0) return { strategy, orders };
    const sequel = random.fraction() < SAME_SEQUEL ? orders.slice(index + 1) : [];
    return { strategy, orders: [...kept, random.pick(others), ...sequel] };
  }

  value({ state, seed, strategy }: Position): number {
    if (state.ending) return Number(isWon(state));
    let total = 0;
    for (let sample = 0; sample < DIE_FACES; sample++) {
      copyState(state, this.#playout);
      this.#policies[strategy].playOut(this.#playout, seed, sample);
      total += worthOf(this.#playout, this.#view);
    }
    return total / DIE_FACES;
  }

  /** On the same dice in every world, so that a turn met twice is known for the same one. */
  valueAfter(position: Position, strategy: Strategy, given: Order[]): number {
    this.finish(position, strategy, given);
    position.seed = this.#seed;
    const key = `${strategy} ${given.join()}`;
    const promise = this.#promises.get(key) ?? this.value(position);
    this.#promises.set(key, promise);
    return promise;
  }
}

/** Of a playout that has ended. */
function worthOf(end: State, { turn, siege, deadline }: State): number {
  if (!isWon(end)) return CONSOLATION * (1 - DISCOUNT ** (end.turn - turn));
  const turnsLate = deadline > 0 ? Math.max(0, end.turn - deadline) : 0;
  return DISCOUNT ** (end.turn - Math.max(turn, siege - 1)) * LATENESS ** turnsLate;
}

function takesOrders({ state, isClosed }: Position): boolean {
  return !isClosed && state.phase === 'playing' && !state.ending;
}
