import type { Action, Game } from '#worker/core/game.ts';
import type { Random } from '#worker/core/random.ts';
import type { EngineName } from '#worker/protocol/search.ts';
import type { Calibration } from './calibration.ts';
import type { DefenceRules } from './defence.ts';
import type { Turn } from './planner/model.ts';

/** Chooses a seat's next actions. See `Bot` for the contract. */
export type Script<State> = Bot<State>['script'];

/** Typed as a method, like all else here, so that any game's definition fits the registry's list. */
type Trick<Setup, State> = { create(setup: Setup): Script<State> }['create'];

/**
 * A game's computer player for one set-up, with whatever scratch space it needs.
 *
 * `script` and `open` get the acting seat's view, as a copy that they may change, and depend on their arguments
 * alone. Their actions are at least one, legal in sequence, and as much of the turn as can be planned: they stop
 * after ending it, before a die, or after an action whose result the view cannot tell.
 */
export interface Bot<State = unknown> {
  script(view: State, random: Random): Action[];
  /** The turn for the shared planner, or the actions at once where there is nothing to think over. */
  open(view: State, random: Random): Turn | Action[];
  /** Seat 0's expected score in [0, 1] for a full state, without searching. Exact when the game is over. */
  evaluate(state: State): number;
}

/** One figure of `bench`. A figure with no peer has a null `baseline` and `ratio`. */
export interface BenchResult {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  readonly baseline: number | null;
  readonly ratio: number | null;
}

export interface AiDefinition<Setup = unknown, State = unknown> {
  readonly game: Game<Setup, State>;
  /** The engine that measures stronger. */
  readonly defaultEngine: EngineName;
  createBot(setup: Setup): Bot<State>;
  /** Measured on one core. It turns a level's seconds into a count of nodes. */
  nodesPerSecond(setup: Setup): number;
  /** How many times the usual seconds every level takes, where a large map needs more. */
  pace?(setup: Setup): number;
  /** How many times the usual lapses every level makes, where one costs less or more than in other games. */
  readonly lapseFactor?: number;
  /** Whether dice fall during play, so that a review needs more samples of each position. */
  readonly hasLuck: boolean;
  /** How it can be lost between two turns. */
  readonly defenceRules: DefenceRules<State>;
  /** A way to give up that costs less than resigning, where the rules allow it. */
  readonly concession?: Action;
  /** Corrects the winning chances that a review shows. */
  readonly calibration?: Calibration;
  /** One-trick players that the arena knows by name. */
  readonly tricks?: Readonly<Record<string, Trick<Setup, State>>>;
  /** Figures of the game's own, which `bench` adds to the common ones, by name. */
  readonly benchmarks?: Readonly<Record<string, () => BenchResult>>;
}
