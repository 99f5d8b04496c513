import { appendFileSync, readFileSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import type { Inputs } from '#worker/ai/network.ts';

/** One position as the network saw it. Seat 0's corrected estimate is `estimate` plus `sign` times its output. */
export interface Example extends Pick<Inputs, 'rows' | 'values' | 'ends' | 'pools'> {
  readonly estimate: number;
  readonly sign: number;
}

/** A game's positions in order, and seat 0's score. */
export interface Lesson {
  readonly examples: readonly Example[];
  readonly score: number;
}

export function exampleOf(
  { rows, values, ends, pools, count, groups }: Inputs,
  estimate: number,
  sign: number,
): Example {
  return {
    estimate,
    sign,
    rows: rows.slice(0, count),
    values: values.slice(0, count),
    ends: ends.slice(0, groups),
    pools: pools.slice(0, groups),
  };
}

export function recall({ rows, values, ends, pools }: Example, inputs: Inputs): Inputs {
  inputs.rows.set(rows);
  inputs.values.set(values);
  inputs.ends.set(ends);
  inputs.pools.set(pools);
  inputs.count = rows.length;
  inputs.groups = ends.length;
  return inputs;
}

const LENGTH_BYTES = 4;

export function appendLesson(file: string, lesson: Lesson): void {
  const body = serialize(lesson);
  const length = Buffer.alloc(LENGTH_BYTES);
  length.writeUInt32LE(body.length);
  appendFileSync(file, Buffer.concat([length, body]));
}

export function readLessons(file: string): Lesson[] {
  const bytes = readFileSync(file);
  const lessons: Lesson[] = [];
  for (let start = LENGTH_BYTES; start < bytes.length;) {
    const end = start + bytes.readUInt32LE(start - LENGTH_BYTES);
    lessons.push(deserialize(bytes.subarray(start, end)) as Lesson);
    start = end + LENGTH_BYTES;
  }
  return lessons;
}
