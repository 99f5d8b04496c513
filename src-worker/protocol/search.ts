import type { Action } from '#worker/core/game.ts';
import type { Headers } from '#worker/core/headers.ts';
import type { Choice, Goal, Hint, Mistake, PlayedChoice, Rebuttal, Verdict } from './coach.ts';
import type { Level } from './levels.ts';
import type { Trial, TrialResult } from './playtest.ts';

// All that passes between the window and a search worker.

export type EngineName = 'mcts' | 'minimax';

/** A choice in an engine's tree, packed by its search problem into 32 bits. */
export type Move = number;

/** What an engine has learnt about one of the root's moves. */
export interface Tally {
  readonly move: Move;
  /** The evidence behind it. The move with the most weight is the engine's choice. */
  readonly weight: number;
  /** Seat 0's expected score. */
  readonly value: number;
}

/** A position to move in. The headers hold no `Seed`, and the view no secret. */
export interface Situation {
  readonly headers: Headers;
  readonly view: unknown;
  /** The search's own seed, the same for every worker so that they plan the same turn. */
  readonly seed: number;
}

export interface Skill {
  /** A level, or the seconds for a whole turn. */
  readonly level: Level | number;
  readonly engine: EngineName | 'best';
}

/** One of a turn's choices, packed by its game into a number: 32 bits at most, if `listOrders` gives it. */
export type Order = number;

/** One of the ways in which a game's script can play a turn. It is never negative. */
export type Strategy = number;

/** A whole turn: its orders, and the strategy by which the script fills in the rest. */
export interface Draft {
  readonly strategy: Strategy;
  readonly orders: readonly Order[];
}

/** What a worker tells the others: first its best turn, and then what its engine made of everybody's. */
export interface Finding {
  readonly drafts: readonly Draft[];
  readonly tallies: readonly Tally[];
}

/** Where a worker's plan stands. With neither a finding nor actions, it has only paused. */
export interface Progress {
  /** Since the plan began. */
  readonly nodes: number;
  readonly seconds: number;
  /** It waits to be told every worker's. */
  readonly finding?: Finding;
  /** The plan is done. Only the first worker's actions count. */
  readonly actions?: Action[];
}

/** A worker works only during a call, and these are short, so the window cancels by not calling again. */
export interface SearchCalls {
  script(situation: Situation): Action[];
  /** How the side to act would give up, in place of the turn that led to its view `after`. Null while it has hope. */
  surrender(situation: Situation, after: unknown): Action | null;
  /** Starts a plan, on every worker if `skill` is timed. Earlier plans of the turn took `spent` seconds. */
  begin(situation: Situation, skill: Skill, spent: number): void;
  /** `findings` answers a finding, in the workers' order. */
  think(milliseconds: number, isHurried: boolean, findings?: readonly Finding[]): Progress;
}

/** Each of these may take seconds, and ends any search in progress. The window cancels one by ending the worker. */
export interface CoachCalls {
  explain(headers: Headers, plan: Choice): Hint;
  /** Null for a turn that was given up. */
  review(headers: Headers, choice: PlayedChoice): Verdict | null;
  /** Why a turn throws the game away, if it does. */
  objectTo(headers: Headers, choice: Choice): Mistake | null;
  /** Null if the choice meets the goal. */
  rebut(headers: Headers, goal: Goal, choice: Choice, solution: readonly Action[]): Rebuttal | null;
}

export interface WorkerCalls extends SearchCalls, CoachCalls {
  /** A whole game, on a worker of the playtest's own. The window cancels it by ending the worker. */
  playTrial(trial: Trial): TrialResult;
}
