import type { AiDefinition } from '#worker/ai/definition.ts';
import type { Action, Seat } from '#worker/core/game.ts';
import type { Headers } from '#worker/core/headers.ts';
import type { Message } from '#worker/core/phrase.ts';
import type { Random } from '#worker/core/random.ts';
import type { CoachNames, Goal } from '#worker/protocol/coach.ts';

/** A run of actions on the real rules, dice included. Its states are shared, so copy one to change it. */
export interface Leg<State = unknown, Event = unknown> {
  readonly before: State;
  readonly actions: readonly Action[];
  readonly events: readonly Event[];
  readonly after: State;
}

/**
 * A turn and what comes of it. In a game with secrets it runs in a world imagined from the seat's view, so no sentence
 * may tell of what that view hides. A leg is empty once the game is over.
 */
export interface Line<State = unknown, Event = unknown> {
  readonly seat: Seat;
  /** The seat's turn, without the action that ends it. */
  readonly orders: Leg<State, Event>;
  /** From that action until the seat is to act again: the enemy's best reply, or the dice. */
  readonly reply: Leg<State, Event>;
}

/** One thing that is worse in one line than in another from the same position. Each sentence is a fact of those lines. */
export interface Difference {
  /** A key of `names.ideas`. */
  readonly idea: string;
  /** Only its order among the game's other differences counts. */
  readonly weight: number;
  /** What the worse turn did, and what follows: "The spearmen left the camp, and the riders on 24 can reach it." */
  readonly fault: Message;
  /** What the better turn does: "The spearmen stay in the camp." */
  readonly remedy: Message;
  /** What matters, before either is played and without the answer: "Your camp can be taken next turn." */
  readonly concern: Message;
  /** The piece that decides, where it stands before either turn: "Look at the spearmen on 30." */
  readonly piece?: { readonly text: Message; readonly thing: string };
}

export interface Step {
  readonly actions: readonly Action[];
  /** The order, and the reason for it. */
  readonly reason: Message;
}

/** A hinted plan's line, beside that of ending the turn at once. */
export interface HintLines<State, Event> {
  readonly planned: Line<State, Event>;
  readonly idle: Line<State, Event>;
}

/** A game's own goals. Winning at once and living until the next turn are shared by all games without secrets. */
export interface PuzzleRules<State = unknown, Event = unknown> {
  /** The goals worth setting that a strong turn meets, the best first. The turn is played on its player's view. */
  goalsOf(turn: Leg<State, Event>): Goal[];
  /** Null if the turn meets the goal. Otherwise what it lacks, without the answer. */
  shortfall(goal: Goal, turn: Leg<State, Event>): Message | null;
  /** What a puzzle is about, for the shared goals too: a key of `names.ideas`. */
  ideaOf(goal: Goal, solution: Leg<State, Event>): string;
  /** The headers of a game to mine, where the usual ones would be too alike. */
  headers?(random: Random): Headers;
  /** In place of the planner, where the best actions can be worked out. Null if the position makes no puzzle. */
  solve?(view: State): Action[] | null;
  /** What a person would try first, where that is not the script's turn. */
  obvious?(view: State, random: Random): Action[];
}

/** What the coach knows of one game. */
export interface CoachDefinition<Setup = unknown, State = unknown, Event = unknown> {
  readonly ai: AiDefinition<Setup, State>;
  readonly names: CoachNames;
  readonly puzzles: PuzzleRules<State, Event>;
  /** How many lines judge a turn in a second of thinking. It grows with the root of the time. */
  readonly linesASecond: number;
  /** Everything that is worse in `worse`, in any order. */
  compare(worse: Line<State, Event>, better: Line<State, Event>): Difference[];
  /** Cuts a plan into steps that hold all of its actions, in order. There are no lines while setting up. */
  stepsOf(view: State, plan: readonly Action[], lines: HintLines<State, Event> | null): Step[];
  /** What matters when no difference says it: while setting up, or where the plan gains nothing on waiting. */
  concernIn(view: State): Message;
}
