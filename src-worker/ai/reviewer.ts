import {
  ActionList,
  CHANCE,
  NOBODY,
  RESIGN,
  viewOf,
  type Action,
  type Game,
  type Seat,
} from '#worker/core/game.ts';
import { deriveSeed, Random } from '#worker/core/random.ts';
import type { PlayedDecision, Verdict } from '#worker/protocol/search.ts';
import { Budget } from './budget.ts';
import { calibrate, UNCALIBRATED } from './calibration.ts';
import type { AiDefinition, Bot } from './definition.ts';
import { planAlone } from './plan.ts';
import type { Engines } from './search/engines.ts';

/** A position is valued by the evaluator's mean over this many scripted turns, which finds plain tactics. */
const TURNS_AHEAD = 4;
const SAMPLES_WITH_LUCK = 12;
const SAMPLES_WITHOUT = 2;
const SEARCH_SECONDS = 0.15;

/** Judges decisions. Played and better plans meet the same imagined worlds and the same dice. */
export class Reviewer<Setup, State> {
  readonly #ai: AiDefinition<Setup, State>;
  readonly #game: Game<Setup, State>;
  readonly #setup: Setup;
  readonly #bot: Bot<State>;
  readonly #world: State;
  readonly #faces = new ActionList();

  constructor(ai: AiDefinition<Setup, State>, setup: Setup) {
    this.#ai = ai;
    this.#game = ai.game;
    this.#setup = setup;
    this.#bot = ai.createBot(setup);
    this.#world = ai.game.createState(setup);
  }

  review({ before, actions, after, seed }: PlayedDecision<State>, engines: Engines): Verdict {
    const seat = this.#game.actor(before);
    const view = this.#viewOf(before);
    const ai = this.#ai;
    const task = { ai, setup: this.#setup, bot: this.#bot, view: this.#viewOf(before), seed, lapseChance: 0 };
    const budget = new Budget(SEARCH_SECONDS, ai.nodesPerSecond(this.#setup));
    const better = planAlone(task, { engine: ai.defaultEngine, engines, budget, random: new Random(seed) });

    const sign = seat === 0 ? 1 : -1;
    const expected = this.#chanceAfter(view, seat, actions, seed);
    const loss = Math.max(0, sign * (this.#chanceAfter(view, seat, better, seed) - expected));
    const chance = this.chanceIn(after, seed);
    // A secret counts as luck only once it comes to light, or each decision would be credited with it again.
    const known = this.#game.secrets
      ? this.#chanceAfter(this.#game.secrets.view(after, seat), seat, [], seed)
      : chance;
    return { chance, loss, luck: sign * (known - expected), better };
  }

  /** Seat 0's winning chance in a full state. */
  chanceIn(state: State, seed: number): number {
    return this.#mean(seed, () => this.#game.copyState(state, this.#world));
  }

  #chanceAfter(view: State, seat: Seat, actions: readonly Action[], seed: number): number {
    const game = this.#game;
    const world = this.#world;
    return this.#mean(seed, (random) => {
      if (game.secrets) game.secrets.imagine(view, seat, random, world);
      else game.copyState(view, world);
      for (const action of actions) {
        if (action === RESIGN || game.refusal(world, action) === null) game.apply(world, action);
      }
    });
  }

  /** The calibrated mean of the outlook from the worlds that `prepare` sets up. */
  #mean(seed: number, prepare: (random: Random) => void): number {
    let sum = 0;
    const samples = this.#ai.hasLuck ? SAMPLES_WITH_LUCK : SAMPLES_WITHOUT;
    for (let index = 0; index < samples; index++) {
      const sample = deriveSeed(seed, index);
      prepare(new Random(deriveSeed(sample, 0)));
      sum += this.#outlook(new Random(deriveSeed(sample, 1)), new Random(deriveSeed(sample, 2)));
    }
    return calibrate(sum / samples, this.#ai.calibration ?? UNCALIBRATED);
  }

  #outlook(dice: Random, choices: Random): number {
    const game = this.#game;
    const world = this.#world;
    let sum = 0;
    this.#rollDice(dice);
    for (let turns = 0; turns < TURNS_AHEAD; turns++) {
      const seat = game.actor(world);
      const turn = game.turn(world);
      while (seat !== NOBODY && game.actor(world) === seat && game.turn(world) === turn) {
        for (const action of this.#bot.script(this.#viewOf(world), choices)) game.apply(world, action);
        this.#rollDice(dice);
      }
      sum += this.#bot.evaluate(world);
    }
    return sum / TURNS_AHEAD;
  }

  #rollDice(dice: Random): void {
    while (this.#game.actor(this.#world) === CHANCE) {
      this.#game.listActions(this.#world, this.#faces);
      this.#game.apply(this.#world, this.#faces.at(dice.below(this.#faces.length)));
    }
  }

  #viewOf(state: State): State {
    return viewOf(this.#game, this.#setup, state, this.#game.actor(state));
  }
}
