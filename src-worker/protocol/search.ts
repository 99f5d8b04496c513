import type { Action } from '#worker/core/game.ts';
import type { Headers } from '#worker/core/headers.ts';

// All that passes between the window and a search worker.

export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

export type EngineName = 'mcts' | 'minimax';

/** A candidate order or plan, packed by its search problem into 32 bits. It may stand for many actions. */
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
  /** The search's own seed, the same for every worker so that their plans stay in step. */
  readonly seed: number;
}

export interface Skill {
  /** A level, or the seconds for a whole turn. */
  readonly level: Level | number;
  readonly engine: EngineName | 'best';
}

export type Step =
  | { readonly actions: Action[] }
  /** `parallel` is false where one worker does the whole search. A pause has no share, and any answer ends it. */
  | { readonly share: number; readonly parallel: boolean };

export interface Slice {
  readonly nodes: number;
  readonly finished: boolean;
}

/** One decision of a finished game, with the full states on either side of it. */
export interface PlayedDecision<State = unknown> {
  readonly before: State;
  readonly actions: readonly Action[];
  readonly after: State;
  readonly seed: number;
}

export interface Verdict {
  /** Seat 0's winning chance once the decision and its dice were played. */
  readonly chance: number;
  /** The winning chance that the decider gave away, judged on what they could know. */
  readonly loss: number;
  /** What dice and secrets then added to the decider's chance. It is negative for bad luck. */
  readonly luck: number;
  /** The search's own plan from the same view. */
  readonly better: readonly Action[];
}

/** A worker works only during a call, and calls are short, so the window cancels by not calling again. */
export interface SearchCalls {
  script(situation: Situation): Action[];
  /** For the review of a finished game. It ends any search in progress. */
  review(headers: Headers, decision: PlayedDecision): Verdict;
  /** Starts a turn, and says how many seconds `skill` allows for it. */
  begin(situation: Situation, skill: Skill): { seconds: number; step: Step };
  search(milliseconds: number): Slice;
  tallies(): Tally[];
  /** The answer to the open question, from this worker's search and the tallies of the others. */
  choose(others: readonly Tally[][]): Move;
  /** Every worker must be told the same, or their plans would part. */
  answer(move: Move, isOutOfTime?: boolean): Step;
}
