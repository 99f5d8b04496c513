import type { Random } from '#worker/core/random.ts';

interface Evolution {
  readonly start: readonly number[];
  /** For each number: the size of its mutations, relative to the others'. */
  readonly steps: readonly number[];
  readonly generations: number;
  /** A fresh test, which all the candidates of one generation take. More is better. */
  drawTrial(): (candidate: readonly number[]) => number;
}

/** Many candidates on a short trial learn more from the same games than a few on a long one. */
const PAIRS = 60;
const PARENTS = 30;
/** Of the mutations, in the first generation and the last. */
const SPREAD = { first: 2.5, last: 1.2 };
const REPORT_EVERY = 10;

function normal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random.fraction())) * Math.cos(2 * Math.PI * random.fraction());
}

/** An evolution strategy: each generation mutates the mean in opposite pairs, and moves it to the best quarter's. */
export function evolve(plan: Evolution, random: Random, report: (line: string) => void): readonly number[] {
  let mean = plan.start;
  let recent = 0;
  for (let generation = 1; generation <= plan.generations; generation++) {
    const spread = SPREAD.first * (SPREAD.last / SPREAD.first) ** (generation / plan.generations);
    const scoreOf = plan.drawTrial();
    const parents = Array.from({ length: PAIRS }, () =>
      plan.steps.map((step) => normal(random) * step * spread),
    )
      .flatMap((change) => [1, -1].map((sign) => mean.map((value, index) => value + sign * change[index])))
      .map((candidate) => ({ candidate, score: scoreOf(candidate) }))
      .sort((one, other) => other.score - one.score)
      .slice(0, PARENTS);
    recent += scoreOf(mean) / REPORT_EVERY;
    mean = mean.map(
      (_, index) => parents.reduce((sum, { candidate }) => sum + candidate[index], 0) / PARENTS,
    );
    if (generation % REPORT_EVERY > 0) continue;
    report(`generation ${generation}, score ${recent.toFixed(3)}`);
    recent = 0;
  }
  return mean;
}
