import type { Random } from '#worker/core/random.ts';

/** The size of the mutations, in the first generation and the last. */
export interface Spread {
  readonly first: number;
  readonly last: number;
}

interface Evolution {
  readonly start: readonly number[];
  /** For each number: the size of its mutations, relative to the others'. */
  readonly steps: readonly number[];
  readonly generations: number;
  readonly spread: Spread;
  /** A fresh test, which all the candidates of one generation take. More is better. */
  drawTrial(): (candidate: readonly number[]) => number;
}

/** Many candidates on a short trial learn more from the same games than a few on a long one. */
const PAIRS = 60;
const PARENTS = 30;
/** The mean wanders with the trials' luck, so the result is its average over this last part of the generations. */
const AVERAGED = 0.2;
const REPORT_EVERY = 50;

function normal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random.fraction())) * Math.cos(2 * Math.PI * random.fraction());
}

function meanOf(lists: readonly (readonly number[])[]): number[] {
  return lists[0].map((_, index) => lists.reduce((sum, list) => sum + list[index], 0) / lists.length);
}

/** An evolution strategy: each generation mutates the mean in opposite pairs, and moves it to the best quarter's. */
export function evolve(plan: Evolution, random: Random, report: (line: string) => void): readonly number[] {
  let mean = plan.start;
  let recent = 0;
  const means: (readonly number[])[] = [];
  for (let generation = 1; generation <= plan.generations; generation++) {
    const spread =
      plan.spread.first * (plan.spread.last / plan.spread.first) ** (generation / plan.generations);
    const scoreOf = plan.drawTrial();
    const parents = Array.from({ length: PAIRS }, () =>
      plan.steps.map((step) => normal(random) * step * spread),
    )
      .flatMap((change) => [1, -1].map((sign) => mean.map((value, index) => value + sign * change[index])))
      .map((candidate) => ({ candidate, score: scoreOf(candidate) }))
      .sort((one, other) => other.score - one.score)
      .slice(0, PARENTS);
    recent += scoreOf(mean) / REPORT_EVERY;
    mean = meanOf(parents.map(({ candidate }) => candidate));
    means.push(mean);
    if (generation % REPORT_EVERY > 0) continue;
    report(`generation ${generation}, score ${recent.toFixed(3)}`);
    recent = 0;
  }
  return meanOf(means.slice(-Math.ceil(plan.generations * AVERAGED)));
}
