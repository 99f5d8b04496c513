import { fingerprintOf } from '#worker/core/fingerprint.ts';
import { ActionList, CHANCE, NOBODY, scoreOf, type Action, type Game, type Seat } from '#worker/core/game.ts';
import type { Sliced } from './budget.ts';

/** What the search for a defence needs to know of a game. */
export interface DefenceRules<State = unknown> {
  readonly endTurn: Action;
  /** How many positions the search tries in a second, measured on one core. */
  triesASecond(state: State): number;
  /** Whether to search this turn at all. Every turn is, without it. */
  applies?(view: State): boolean;
  /** Runs of the actor's actions that only tell together, the most forceful first. They need not be legal. */
  combinations(state: State): Iterable<readonly Action[]>;
  /** True for a legal action that is not worth trying. */
  isFutile?(state: State, action: Action): boolean;
  /** Of an enemy or a die that is to act: 0 only if it cannot win before the next turn, and higher the more it has to spare. */
  pressure(state: State): number;
  /** The game's one die, with the same face standing for all that make no difference before the next turn. */
  faces?(state: State): readonly Action[];
  /** True for an action whose result the view cannot tell. */
  isBlind?(action: Action): boolean;
}

const SLICE_SECONDS = 0.005;
/** An enemy's win that takes longer than this to find is taken not to exist. */
export const REPLY_SECONDS = 0.03;
/** The enemy's latest wins are tried first against each new defence. */
const WINS_KEPT = 8;
/** Past this many dice in a row, one face stands for all. */
const MOST_DICE = 6;
/** Listing this many actions takes as long as trying one. */
const LISTED_A_TRY = 16;

/** A turn's actions, without the one that ends it. */
export interface Attempt {
  readonly actions: readonly Action[];
  /** The chance of losing before the next turn. */
  readonly risk: number;
}

/** The bounds of one search for the enemy's win. */
interface Scope<State> {
  readonly orders: (state: State) => Iterable<readonly Action[]>;
  readonly seen: Set<number>;
  readonly until: number;
}

/** Searches one turn, on the real rules, for a way to live until the next. It is given only the actor's view. */
export class DefenceSearch<Setup, State> {
  readonly #game: Game<Setup, State>;
  readonly #setup: Setup;
  readonly #rules: DefenceRules<State>;
  readonly #start: State;
  readonly #seat: Seat;
  readonly #triesASecond: number;
  /** One for each depth of what follows the turn. */
  readonly #scratch: State[] = [];
  readonly #enemyWins: Action[][] = [];
  readonly #legal = new ActionList();
  /** The enemy's, after the last turn tried that left it any. */
  #lastPressure = 0;
  #tries = 0;
  #nextPause = SLICE_SECONDS;

  constructor(game: Game<Setup, State>, setup: Setup, rules: DefenceRules<State>, start: State) {
    this.#game = game;
    this.#setup = setup;
    this.#rules = rules;
    this.#start = game.createState(setup);
    this.#seat = game.actor(start);
    this.#triesASecond = rules.triesASecond(start);
    game.copyState(start, this.#start);
  }

  /** Counted from the positions tried, so that every worker and every run agree. */
  get seconds(): number {
    return this.#tries / this.#triesASecond;
  }

  /** True once the enemy has been seen to have a chance of winning. */
  get isPressed(): boolean {
    return this.#lastPressure > 0;
  }

  /** Infinity if the actions are not legal. */
  *riskOf(actions: readonly Action[]): Sliced<number> {
    const state = this.#game.createState(this.#setup);
    return this.#play(this.#start, actions, state) ? yield* this.#risk(state, false, 0) : Infinity;
  }

  /** What follows `actions` if they can lose before the next turn: the turn's end, the worst dice and the enemy's win. */
  *lossAfter(actions: readonly Action[]): Sliced<Action[] | null> {
    const game = this.#game;
    const state = game.createState(this.#setup);
    if (!this.#play(this.#start, actions, state)) return null;
    const line: Action[] = [];
    for (let hasEnded = actions.at(-1) === this.#rules.endTurn; ;) {
      const actor = game.actor(state);
      if (actor === NOBODY || (actor === this.#seat && hasEnded)) return this.#isLost(state) ? line : null;
      const next = yield* this.#worstNext(state, hasEnded);
      if (!next) return null;
      for (const action of next) game.apply(state, action);
      line.push(...next);
      hasEnded ||= actor === this.#seat;
    }
  }

  *#worstNext(state: State, hasEnded: boolean): Sliced<readonly Action[] | null> {
    const actor = this.#game.actor(state);
    const { endTurn } = this.#rules;
    if (actor === this.#seat) return this.#game.refusal(state, endTurn) ? null : [endTurn];
    if (this.#rules.pressure(state) === 0) return null;
    if (actor !== CHANCE) return yield* this.#findEnemyWin(state, 0);
    const next = this.#game.createState(this.#setup);
    let worst: Attempt = { actions: [], risk: 0 };
    for (const face of new Set(this.#rules.faces?.(state) ?? this.#legalIn(state))) {
      this.#play(state, [face], next);
      const risk = yield* this.#risk(next, hasEnded, 0);
      if (risk > worst.risk) worst = { actions: [face], risk };
    }
    return worst.risk > 0 ? worst.actions : null;
  }

  /**
   * The least risky turn that begins with one of `openings`. It goes on from those that ease the pressure most,
   * the shortest first, until one is safe, all have been tried, or `mustStop`.
   */
  *search(openings: readonly (readonly Action[])[], mustStop: () => boolean): Sliced<Attempt> {
    const game = this.#game;
    const [parent, child] = [game.createState(this.#setup), game.createState(this.#setup)];
    const seen = new Set<number>();
    const waiting = new Map<number, (readonly Action[])[]>();
    let best: Attempt = { actions: [], risk: Infinity };
    let prefix: readonly Action[] | undefined = [];
    for (let isFirst = true; prefix; prefix = takeLowest(waiting), isFirst = false) {
      this.#play(this.#start, prefix, parent);
      for (const order of isFirst ? openings : this.#ordersIn(parent)) {
        if (!isFirst && mustStop()) return best;
        if (this.#isPauseDue()) yield null;
        if (!this.#play(parent, order, child) || !this.#isNew(child, seen)) continue;
        const actions = [...prefix, ...order];
        const risk = yield* this.#risk(child, false, 0);
        if (risk < best.risk) best = { actions, risk };
        if (risk === 0) return best;
        if (game.actor(child) !== this.#seat) continue;
        const rank = Math.min(risk, 1) + this.#lastPressure;
        if (waiting.get(rank)?.push(actions) === undefined) waiting.set(rank, [actions]);
      }
    }
    return best;
  }

  /** The chance of losing from `state` on, if the seat gives no order but to end its turn. */
  *#risk(state: State, hasEnded: boolean, depth: number): Sliced<number> {
    const actor = this.#game.actor(state);
    if (actor === NOBODY || (actor === this.#seat && hasEnded)) return Number(this.#isLost(state));
    if (actor !== this.#seat) {
      const pressure = this.#rules.pressure(state);
      if (pressure === 0) return 0;
      if (actor === CHANCE) return yield* this.#riskOfDie(state, hasEnded, depth);
      this.#lastPressure = pressure;
      return Number(yield* this.#canEnemyWin(state, depth));
    }
    const next = this.#scratchAt(depth);
    return this.#play(state, [this.#rules.endTurn], next)
      ? yield* this.#risk(next, true, depth + 1)
      : Infinity;
  }

  *#riskOfDie(state: State, hasEnded: boolean, depth: number): Sliced<number> {
    const all = this.#rules.faces?.(state) ?? this.#legalIn(state);
    const faces = depth > MOST_DICE ? all.slice(0, 1) : all;
    const next = this.#scratchAt(depth);
    let total = 0;
    // Faces that do the same are neighbours on a die, so only the last result is kept.
    let last = { face: NaN, key: NaN, risk: 0 };
    for (const face of faces) {
      if (this.#isPauseDue()) yield null;
      if (face !== last.face) {
        this.#play(state, [face], next);
        const key = this.#game.actor(next) === CHANCE ? fingerprintOf(next, this.#start) : NaN;
        last = {
          face,
          key,
          risk: key === last.key ? last.risk : yield* this.#risk(next, hasEnded, depth + 1),
        };
      }
      total += last.risk;
    }
    return total / faces.length;
  }

  *#canEnemyWin(state: State, depth: number): Sliced<boolean> {
    if (this.#enemyWins.some((win) => this.#winsAgain(state, win, this.#scratchAt(depth)))) return true;
    return (yield* this.#findEnemyWin(state, depth)) !== null;
  }

  *#findEnemyWin(state: State, depth: number): Sliced<Action[] | null> {
    // Most wins are made of combinations alone, which are far fewer than the actions.
    const { seconds } = this;
    const quick = {
      orders: (at: State) => this.#rules.combinations(at),
      until: seconds + REPLY_SECONDS / 2,
    };
    const whole = { orders: (at: State) => this.#ordersIn(at), until: seconds + REPLY_SECONDS };
    const win =
      (yield* this.#enemyWin(state, depth, { ...quick, seen: new Set() })) ??
      (yield* this.#enemyWin(state, depth, { ...whole, seen: new Set() }));
    if (win && this.#enemyWins.unshift(win) > WINS_KEPT) this.#enemyWins.pop();
    return win;
  }

  *#enemyWin(state: State, depth: number, scope: Scope<State>): Sliced<Action[] | null> {
    const { orders, seen, until } = scope;
    const next = this.#scratchAt(depth);
    const { endTurn } = this.#rules;
    if (this.#play(state, [endTurn], next) && this.#isLost(next)) return [endTurn];
    for (const order of orders(state)) {
      if (this.seconds > until) return null;
      if (this.#isPauseDue()) yield null;
      if (!this.#play(state, order, next)) continue;
      if (this.#isLost(next)) return [...order];
      if (this.#game.actor(next) === NOBODY) continue;
      if (!this.#isNew(next, seen) || this.#rules.pressure(next) === 0) continue;
      const rest = yield* this.#enemyWin(next, depth + 1, scope);
      if (rest) return [...order, ...rest];
    }
    return null;
  }

  /** Plays what is still legal of an earlier win. */
  #winsAgain(state: State, win: readonly Action[], trial: State): boolean {
    const game = this.#game;
    this.#play(state, [], trial);
    for (const action of win) {
      if (game.actor(trial) === game.actor(state) && !game.refusal(trial, action)) game.apply(trial, action);
    }
    return this.#isLost(trial);
  }

  *#ordersIn(state: State): Generator<readonly Action[]> {
    yield* this.#rules.combinations(state);
    for (const action of this.#legalIn(state)) {
      if (action !== this.#rules.endTurn && !this.#rules.isFutile?.(state, action)) yield [action];
    }
  }

  #legalIn(state: State): Action[] {
    this.#game.listActions(state, this.#legal);
    this.#tries += this.#legal.length / LISTED_A_TRY;
    return this.#legal.toArray();
  }

  /** False if the actions are not legal, or outlast the actor's turn. */
  #play(from: State, actions: readonly Action[], to: State): boolean {
    const game = this.#game;
    this.#tries++;
    game.copyState(from, to);
    for (const action of actions) {
      if (game.actor(to) !== game.actor(from) || game.refusal(to, action)) return false;
      game.apply(to, action);
    }
    return true;
  }

  #isLost(state: State): boolean {
    const outcome = this.#game.outcome(state);
    return outcome !== null && scoreOf(this.#game, outcome, this.#seat) === 0;
  }

  #isNew(state: State, seen: Set<number>): boolean {
    const { size } = seen;
    return seen.add(fingerprintOf(state, this.#start)).size > size;
  }

  #isPauseDue(): boolean {
    if (this.seconds < this.#nextPause) return false;
    this.#nextPause = this.seconds + SLICE_SECONDS;
    return true;
  }

  #scratchAt(depth: number): State {
    return (this.#scratch[depth] ??= this.#game.createState(this.#setup));
  }
}

function takeLowest<Item>(queues: Map<number, Item[]>): Item | undefined {
  const lowest = Math.min(...queues.keys());
  const queue = queues.get(lowest);
  if (queue?.length === 1) queues.delete(lowest);
  return queue?.shift();
}
