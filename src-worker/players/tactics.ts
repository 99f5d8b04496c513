import type { Random } from '../rules/random.ts';
import type { Action, Game } from '../rules/rules.ts';
import type { EngineName, Move, SearchProblem } from '../search/problem.ts';
import type { Calibration } from './calibration.ts';
import type { DefenceRules } from './defence.ts';

/** One choice that a plan puts to the search. The answer is one of the root's moves. */
export interface Question<Position = unknown> {
  readonly problem: SearchProblem<Position>;
  /** Only read, and left unchanged by the plan until the answer comes. */
  readonly root: Position;
  /** The part of the turn's remaining budget to spend on it, in (0, 1]. */
  readonly share: number;
  /** Set for a question that one engine always answers, whichever the player chose. */
  readonly engine?: EngineName;
  /** How many usual nodes take as long as one of this question's. The default is 1. */
  readonly nodeCost?: number;
}

/** Yields questions, is sent each answer, and returns the actions to play. */
export type Plan = Generator<Question, Action[], Move>;

/** Chooses a seat's next actions. See `Mind` for the contract. */
export type Script<State> = Mind<State>['script'];

/** Typed as a method, like all else here, so that any game's tactics fit the registry's `Tactics`. */
type Trick<Setup, State> = { create(setup: Setup): Script<State> }['create'];

/**
 * A game's computer player for one set-up, with whatever scratch space it needs.
 *
 * `script` and `plan` get the acting seat's view, as a copy that they may change. They return at least one
 * action, legal in sequence, and as much of the turn as they can: they stop after ending it, before a die, or
 * after an action whose result the view cannot tell. Both depend on their arguments alone, and `plan` on its
 * answers too, because every worker runs the same plan in step.
 */
export interface Mind<State = unknown> {
  script(view: State, random: Random): Action[];
  /**
   * `seconds` is the turn's budget, for a plan that asks more questions when it has more time. `isOutOfTime`
   * changes only with an answer, and lets the plan drop the questions that it can do without.
   */
  plan(view: State, random: Random, seconds: number, isOutOfTime?: () => boolean): Plan;
  /** Seat 0's expected score in [0, 1] for a full state, without searching. Exact when the game is over. */
  evaluate(state: State): number;
}

/** Plans as a `Mind` does, but may also yield null: a pause in work of its own, at which it can be given up. */
export interface Planner<State = unknown> {
  plan(...given: Parameters<Mind<State>['plan']>): Generator<Question | null, Action[], Move>;
}

/** One figure of `bench`. A figure with no peer has a null `baseline` and `ratio`. */
export interface BenchResult {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  readonly baseline: number | null;
  readonly ratio: number | null;
}

export interface Tactics<Setup = unknown, State = unknown> {
  readonly game: Game<Setup, State>;
  /** The engine that measures stronger. */
  readonly defaultEngine: EngineName;
  createMind(setup: Setup): Mind<State>;
  /** Measured on one core. It turns a level's seconds into the arena's node counts. */
  nodesPerSecond(setup: Setup): Readonly<Record<EngineName, number>>;
  /** Hard's time for a whole turn, where the usual second is too little. */
  hardSeconds?(setup: Setup): number;
  /** How often Easy takes the runner-up, where one slip costs so little that the usual quarter would not show. */
  readonly easySlip?: number;
  /** Whether dice fall during play, so that a review needs more samples of each position. */
  readonly hasLuck: boolean;
  /** How it can be lost between two turns. */
  readonly defenceRules: DefenceRules<State>;
  /** Corrects the winning chances that a review shows. */
  readonly calibration?: Calibration;
  /** One-trick players that the arena knows by name. */
  readonly tricks?: Readonly<Record<string, Trick<Setup, State>>>;
  /** Figures of the game's own, which `bench` adds to the common ones, by name. */
  readonly benchmarks?: Readonly<Record<string, () => BenchResult>>;
}
