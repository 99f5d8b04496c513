import * as v from 'valibot';
import type { Action } from '#worker/core/game.ts';
import { headersSchema, phraseSchema, readResource } from '#worker/core/resource.ts';
import type { Json } from '#worker/protocol/bridge.ts';

/** A regular expression that must match the whole of a text. */
export function wholePattern(source: string): RegExp {
  return new RegExp(`^(?:${source})$`);
}

/** Facts with their arguments, such as `at e4`, each with a pattern for its value. */
const claimsSchema = v.record(
  v.string(),
  v.pipe(v.union([v.string(), v.number(), v.boolean()]), v.transform(String), v.transform(wholePattern)),
);

/** Gestures, each as the things that are clicked for it. A fact in braces stands for its value. */
const movesSchema = v.pipe(v.array(v.pipe(v.array(v.string()), v.minLength(1))), v.minLength(1));

const stepEntries = {
  text: phraseSchema,
  /** What the text says of the position in which the step begins. */
  claims: v.optional(claimsSchema, {}),
};

/** It is left by Next. */
const readingSchema = v.strictObject({ ...stepEntries, point: v.string() });

const taskSchema = v.strictObject({
  ...stepEntries,
  /** What the text asks for. */
  until: claimsSchema,
  /** Some of these, in this order, must complete the task. */
  moves: movesSchema,
  /** A pattern for the gestures that may come before the completing one, their lines joined by `; `. */
  allow: v.optional(v.string()),
  /** The reason for refusing another move. */
  advice: v.optional(phraseSchema),
  /** The opponent's turn, if the task hands over to it. */
  reply: v.optional(movesSchema),
});

const scriptSchema = v.strictObject({
  /** A `Seed` among them fixes the dice. */
  headers: headersSchema,
  /** Lines of the record that are played before the first step. */
  prelude: v.optional(v.array(v.string()), []),
  steps: v.pipe(
    v.array(v.lazy((step) => (Object.hasOwn(Object(step), 'until') ? taskSchema : readingSchema))),
    v.minLength(1),
  ),
});

export type Claims = v.InferOutput<typeof claimsSchema>;
export type Clicks = readonly string[];
export type Task = v.InferOutput<typeof taskSchema>;
export type Step = Task | v.InferOutput<typeof readingSchema>;

/** What a screen hands to `session.perform`. */
export interface Input {
  readonly actions: readonly Action[];
  readonly note?: Json;
}

/** Typed as a method so that any game's facts fit `Tutorial`. */
type Fact<State> = { of(state: State, ...words: string[]): string | number | boolean }['of'];

/** What a game's tutorial needs beside its data. */
export interface TutorialRules<State = unknown> {
  readonly facts: Readonly<Record<string, Fact<State>>>;
  /** What the screen makes of `clicks`, legal or not, or null if nothing. */
  inputOf(clicks: Clicks, view: State, note: Json): Input | null;
  /** The standing orders in the learner's note, a line for each. */
  ordersIn?(state: State, note: Json): string[];
}

export type Tutorial = v.InferOutput<typeof scriptSchema> & TutorialRules;

export const LEARNER = 0;

export function isTask(step: Step | undefined): step is Task {
  return step !== undefined && 'until' in step;
}

/** Validates the contents of `resources/tutorials/<game>.json`. */
export function readTutorial<State>(gameId: string, data: unknown, rules: TutorialRules<State>): Tutorial {
  return { ...readResource(`tutorials/${gameId}.json`, scriptSchema, data), ...rules };
}
