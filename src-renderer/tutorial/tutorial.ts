import * as v from 'valibot';
import { headersSchema, phraseSchema, readResource } from '../../src-worker/rules/resource.ts';

/** A regular expression that a whole line of the record must match. */
const patternSchema = v.pipe(
  v.string(),
  v.transform((source) => new RegExp(`^(?:${source})$`)),
);

const stepSchema = v.strictObject({
  text: phraseSchema,
  /** Test ids to highlight, one after another as each is clicked. A step with nothing to do shows the first. */
  point: v.optional(v.array(v.string()), []),
  /** The action that completes the step. Without it, the step is read and left by Next. */
  until: v.optional(patternSchema),
  /** Other actions that may come first. */
  allow: v.optional(patternSchema),
  /** The opponent's turn, if this step hands over to it. Without it, the computer plays at Easy. */
  reply: v.optional(v.array(v.string())),
});

const tutorialSchema = v.strictObject({
  /** A `Seed` among them fixes the dice. */
  headers: headersSchema,
  /** Lines of the record that are played before the first step. The learner has seat 0. */
  prelude: v.optional(v.array(v.string()), []),
  steps: v.pipe(v.array(stepSchema), v.minLength(1)),
});

export type Step = v.InferOutput<typeof stepSchema>;
export type Tutorial = v.InferOutput<typeof tutorialSchema>;

/** Validates the contents of `resources/tutorials/<game>.json`. */
export function readTutorial(gameId: string, data: unknown): Tutorial {
  return readResource(`tutorials/${gameId}.json`, tutorialSchema, data);
}
