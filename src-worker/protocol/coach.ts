import * as v from 'valibot';
import type { Action } from '#worker/core/game.ts';
import type { Phrase } from '#worker/core/phrase.ts';
import { LEVELS } from './levels.ts';

// What the coach tells the window and the command line. Its texts are finished: they have no blanks left.

const textSchema = v.object({ en: v.string(), ru: v.string() });
const actionsSchema = v.array(v.number());

export interface HintStep {
  readonly actions: readonly Action[];
  /** The order, and the reason for it. */
  readonly reason: Phrase;
}

/** A plan in three stages: what matters, the piece, and the steps. */
export interface Hint {
  readonly concern: Phrase;
  /** Null if no one piece decides. `thing` is its `data-thing` on the screen. */
  readonly piece: { readonly text: Phrase; readonly thing: string } | null;
  /** Together they are the plan. */
  readonly steps: readonly HintStep[];
}

const mistakeSchema = v.object({
  idea: v.string(),
  /** What went wrong. */
  reason: textSchema,
  /** What follows the played actions, dice included, until their player's next turn. */
  refutation: actionsSchema,
  better: actionsSchema,
  /** What the better actions do about it, and what follows them. */
  remedy: textSchema,
  betterReply: actionsSchema,
});

export const verdictSchema = v.object({
  /** Seat 0's winning chance with the best actions found, and with those played, on what their player could know. */
  before: v.number(),
  after: v.number(),
  /** What dice and secrets then added to the player's chance. It is negative for bad luck. */
  luck: v.number(),
  mistake: v.nullable(mistakeSchema),
  /** For a good turn where the obvious one fails. `gain` is the winning chance between the two. */
  praise: v.nullable(v.object({ gain: v.number(), reason: textSchema, reply: actionsSchema })),
});

export type Mistake = v.InferOutput<typeof mistakeSchema>;
export type Verdict = v.InferOutput<typeof verdictSchema>;

/** Actions that a seat chose from one view. */
export interface Choice<State = unknown> {
  readonly view: State;
  readonly actions: readonly Action[];
  /** Their place in the log, which seeds the judgement. */
  readonly position: number;
}

export interface PlayedChoice<State = unknown> extends Choice<State> {
  /** The same seat's view once their dice were rolled. */
  readonly result: State;
  /** If not, it only gets its place on the graph. */
  readonly isJudged: boolean;
}

/** Its other fields fill the blanks of the phrase for its kind. */
const goalSchema = v.objectWithRest({ kind: v.string() }, v.union([v.string(), v.number(), v.boolean()]));
export type Goal = v.InferOutput<typeof goalSchema>;

export const WIN: Goal = { kind: 'win' };
export const SURVIVE: Goal = { kind: 'survive' };
/** Of a mistake that is set again: any turn about as good as the solution meets it. */
export const IMPROVE: Goal = { kind: 'improve' };

/** The contents of `resources/puzzles/<game>.json`. */
export const puzzlesSchema = v.strictObject({
  /** The command that mines them again. */
  recipe: v.string(),
  puzzles: v.array(
    v.strictObject({
      /** Made from the position and the goal. Progress is saved under it. */
      id: v.string(),
      /** The lowest that solves it. */
      level: v.picklist(LEVELS),
      idea: v.string(),
      goal: goalSchema,
      /** Lines of a record. Any other way to the goal counts too. */
      solution: v.pipe(v.array(v.string()), v.minLength(1)),
      record: v.string(),
    }),
  ),
});

export type Puzzle = v.InferOutput<typeof puzzlesSchema>['puzzles'][number];

/** A game's own words for what its puzzles are about and what they ask. */
export interface CoachNames {
  readonly ideas: Readonly<Record<string, Phrase>>;
  /** By kind. It has one for each of the shared goals that the game sets, too. */
  readonly goals: Readonly<Record<string, Phrase>>;
  /** The `data-thing` of the place that a goal names, for a board that shows no coordinates. */
  targetOf?(goal: Goal): string | null;
}

/** Why a try at a goal fails, and what follows it. */
export interface Rebuttal {
  readonly reason: Phrase;
  readonly reply: readonly Action[];
}
