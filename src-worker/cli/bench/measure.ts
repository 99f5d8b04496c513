import { Bench } from 'tinybench';
import type { BenchResult } from '#worker/ai/definition.ts';
import type { Report } from '../report.ts';

export const SEED = 1;

/** Repeats `work`, which returns how much it did, and gives the amount done in a second. */
export function ratePerSecond(work: () => number): number {
  let amount = 0;
  let started = 0;
  const bench = new Bench({ time: 1000, warmupTime: 300, iterations: 2, warmupIterations: 1, throws: true });
  const restart = (): void => {
    amount = 0;
    started = performance.now();
  };
  bench.add('work', () => (amount += work()), { beforeAll: restart, async: false }).runSync();
  return (1000 * amount) / (performance.now() - started);
}

export function millisecondsOf(work: () => unknown): number {
  const started = performance.now();
  work();
  return performance.now() - started;
}

export function figure(
  name: string,
  value: number,
  unit: string,
  baseline: number | null = null,
): BenchResult {
  return { name, value, unit, baseline, ratio: baseline === null ? null : value / baseline };
}

/** Of an odd number of rounds of one figure: by ratio, or by value where there is no peer. */
export function medianOf(rounds: readonly BenchResult[]): BenchResult {
  return rounds.toSorted((a, b) => (a.ratio ?? a.value) - (b.ratio ?? b.value))[rounds.length >> 1];
}

export function benchReport(results: readonly BenchResult[]): Report {
  const show = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 }).format;
  const lines = results.map(({ name, value, unit, baseline, ratio }) => {
    const comparison = baseline === null || ratio === null ? '' : ` (${show(ratio)}× of ${show(baseline)})`;
    return `${name.padEnd(40)}${show(value)} ${unit}${comparison}`;
  });
  return { json: { results }, text: lines.join('\n') };
}
