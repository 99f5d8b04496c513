// The engine protocol, which docs/manual/engine.md describes. Other versions speak it, so it may only grow.
import * as v from 'valibot';
import { MAX_SEED } from '#worker/core/random.ts';
import { excerpt } from '#worker/core/record-error.ts';
import { UsageError } from './usage-error.ts';

const REQUEST = v.object({
  record: v.string(),
  seed: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_SEED)), 1),
});
const ANSWER = v.union([v.object({ actions: v.array(v.string()) }), v.object({ error: v.string() })]);

export type Request = v.InferOutput<typeof REQUEST>;
export type Answer = v.InferOutput<typeof ANSWER>;

function read<Schema extends v.GenericSchema>(schema: Schema, line: string): v.InferOutput<Schema> | null {
  try {
    return v.parse(schema, JSON.parse(line));
  } catch {
    return null;
  }
}

export function readRequest(line: string): Request {
  const request = read(REQUEST, line);
  if (request) return request;
  throw new UsageError(
    `A request is one line of JSON: {"record": TEXT, "seed": N}, with N from 0 to ${MAX_SEED}.`,
  );
}

/** A line that is no answer is read as an error. */
export function readAnswer(line: string): Answer {
  return read(ANSWER, line) ?? { error: `“${excerpt(line.trim())}” is not {"actions": [...]}.` };
}
