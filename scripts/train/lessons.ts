import type { Inputs } from '#worker/ai/value/network.ts';
import type { ValueModel } from '#worker/ai/value/value-model.ts';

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

/** `known` is what the lesson's score holds already, beyond the formula's estimate. */
export function exampleOf<Subject>(model: ValueModel<Subject>, subject: Subject, known = 0): Example {
  const estimate = known + model.describe(subject);
  const { rows, values, ends, pools, count, groups } = model.network.inputs;
  return {
    estimate,
    sign: model.signOf(subject),
    rows: rows.slice(0, count),
    values: values.slice(0, count),
    ends: ends.slice(0, groups),
    pools: pools.slice(0, groups),
  };
}

export function recall({ rows, values, ends, pools }: Example, inputs: Inputs): void {
  inputs.rows.set(rows);
  inputs.values.set(values);
  inputs.ends.set(ends);
  inputs.pools.set(pools);
  inputs.count = rows.length;
  inputs.groups = ends.length;
}
