import { Budget, complete } from '#worker/ai/budget.ts';
import { calibrate, UNCALIBRATED } from '#worker/ai/calibration.ts';
import { DefenceSearch } from '#worker/ai/defence.ts';
import type { Bot } from '#worker/ai/definition.ts';
import { planAlone } from '#worker/ai/plan.ts';
import type { Engines } from '#worker/ai/search/engines.ts';
import {
  ActionList,
  CHANCE,
  NOBODY,
  scoreOf,
  viewOf,
  type Action,
  type Game,
  type Seat,
} from '#worker/core/game.ts';
import { deriveSeed, Random } from '#worker/core/random.ts';
import type { Choice } from '#worker/protocol/coach.ts';
import type { CoachDefinition, Line } from './definition.ts';
import { Legs } from './legs.ts';
import { sumOf } from './lists.ts';

/** The turns that follow the one judged, by their shares of a line's time. The reply matters most. */
const TURN_SHARES = [0.5, 0.3, 0.2];
/** With less time than this the script plays a turn, since the planner would not get past it. */
const LEAST_SECONDS = 0.002;

/** One way in which play may go on from a choice. */
interface Run {
  readonly seed: number;
  /** The choice's own, and all that follows. */
  readonly actions: readonly Action[];
  /** The chooser's, not calibrated. */
  readonly score: number;
}

/** What may come of a choice. */
export interface Prospect {
  /** The chooser's chance of winning. */
  readonly chance: number;
  /** Those of two choices from one position meet the same worlds and dice, index by index. */
  readonly runs: readonly Run[];
}

/** Actions that stop at a die or a secret leave the rest of the turn to the planner, unless `isWholeTurn`. */
type Turn<State> = Choice<State> & { readonly isWholeTurn?: boolean };

/** Plays a choice on against the planner, in worlds imagined from the chooser's view. Its seconds count nodes. */
export class Lookahead<Setup = unknown, State = unknown, Event = unknown> {
  readonly definition: CoachDefinition<Setup, State, Event>;
  readonly game: Game<Setup, State, Event>;
  readonly legs: Legs<Setup, State, Event>;
  readonly #setup: Setup;
  readonly #bot: Bot<State>;
  readonly #engines: Engines;
  readonly #faces = new ActionList();

  constructor(definition: CoachDefinition<Setup, State, Event>, setup: Setup, engines: Engines) {
    this.definition = definition;
    this.game = definition.ai.game as Game<Setup, State, Event>;
    this.legs = new Legs(this.game, setup);
    this.#setup = setup;
    this.#bot = definition.ai.createBot(setup);
    this.#engines = engines;
  }

  /** The actor's best actions that the planner finds in `seconds`. With none, they are the script's. */
  plan(state: State, seconds: number, random: Random): Action[] {
    const { ai } = this.definition;
    const setup = this.#setup;
    const view = viewOf(this.game, setup, state, this.game.actor(state));
    if (seconds < LEAST_SECONDS) return this.#bot.script(view, random);
    const budget = new Budget(seconds * (ai.pace?.(setup) ?? 1), ai.nodesPerSecond(setup));
    return planAlone(
      { ai, setup, bot: this.#bot, view, seed: random.seed(), lapseChance: 0 },
      { engine: ai.defaultEngine, engines: this.#engines, budget, random },
    );
  }

  /** What follows a whole turn if it can lose before the next, by a search of the real rules. Null if it cannot. */
  lossAfter({ view, actions }: Omit<Choice<State>, 'position'>): Action[] | null {
    const { game, legs } = this;
    const rules = this.definition.ai.defenceRules;
    if (rules.applies?.(view) === false) return null;
    const loss = complete(new DefenceSearch(game, this.#setup, rules, view).lossAfter(actions));
    const ended = legs.play(view, actions).after;
    const seat = game.actor(view);
    return loss && legs.trim(ended, loss, ({ after }) => this.#resultFor(seat, after) === 0);
  }

  /** `lines` runs share `seconds`. Without dice or secrets, a turn that loses at once needs none. */
  prospectOf(choice: Turn<State>, seconds: number, lines = this.linesIn(seconds)): Prospect {
    const { view, actions, position } = choice;
    const loss = this.definition.ai.hasLuck || this.game.secrets ? null : this.lossAfter(choice);
    if (loss) return { chance: 0, runs: [{ seed: position, actions: [...actions, ...loss], score: 0 }] };
    return this.prospectFor(this.game.actor(view), choice, seconds, lines);
  }

  /** The same, for a view in which `seat` need not be the one to act. */
  prospectFor(seat: Seat, choice: Turn<State>, seconds: number, lines: number): Prospect {
    const runs = Array.from({ length: lines }, (_, index) =>
      this.#run(seat, choice, seconds / lines, deriveSeed(choice.position, index)),
    );
    const mean = sumOf(runs, ({ score }) => score) / lines;
    return { chance: calibrate(mean, this.definition.ai.calibration ?? UNCALIBRATED), runs };
  }

  linesIn(seconds: number): number {
    return Math.max(1, Math.ceil(this.definition.linesASecond * Math.sqrt(seconds)));
  }

  lineOf(view: State, { seed, actions }: Run): Line<State, Event> {
    const seat = this.game.actor(view);
    const { endTurn } = this.definition.ai.defenceRules;
    return this.legs.lineOf(this.#imagine(view, seat, seed), seat, actions, endTurn);
  }

  #imagine(view: State, seat: Seat, seed: number): State {
    const world = this.legs.copyOf(view);
    this.game.secrets?.imagine(view, seat, new Random(deriveSeed(seed, 0)), world);
    return world;
  }

  #run(seat: Seat, { view, actions: chosen, isWholeTurn }: Turn<State>, seconds: number, seed: number): Run {
    const { game } = this;
    const [dice, thought] = [1, 2].map((stream) => new Random(deriveSeed(seed, stream)));
    const { after: world, actions: played } = this.legs.play(this.#imagine(view, seat, seed), chosen);
    const actions = [...played];
    const playTurn = (actor: Seat, turn: number, time: number, given?: Action[]): void => {
      for (let left = time; ; left /= 2) {
        this.#rollDice(world, dice, actions);
        if (actor === NOBODY || game.actor(world) !== actor || game.turn(world) !== turn) return;
        for (const action of given ?? this.plan(world, left, thought)) {
          game.apply(world, action);
          actions.push(action);
        }
      }
    };

    const rest = isWholeTurn ? [this.definition.ai.defenceRules.endTurn] : undefined;
    playTurn(seat, game.turn(view), seconds * TURN_SHARES[0], rest);
    let sum = 0;
    for (const share of TURN_SHARES) {
      playTurn(game.actor(world), game.turn(world), seconds * share);
      const value = this.#bot.evaluate(world);
      sum += seat === 0 ? value : 1 - value;
    }
    return { seed, actions, score: sum / TURN_SHARES.length };
  }

  #rollDice(world: State, dice: Random, log: Action[]): void {
    while (this.game.actor(world) === CHANCE) {
      this.game.listActions(world, this.#faces);
      const face = this.#faces.at(dice.below(this.#faces.length));
      this.game.apply(world, face);
      log.push(face);
    }
  }

  #resultFor(seat: Seat, state: State): number | null {
    const outcome = this.game.outcome(state);
    return outcome && scoreOf(this.game, outcome, seat);
  }
}
