import type { BenchResult } from '#worker/ai/definition.ts';
import type { Game } from '#worker/core/game.ts';
import { newOpening } from '#worker/core/opening.ts';
import { foldSpelling } from '#worker/core/spelling.ts';
import { battlefield } from '#worker/games/battlefield/rules/index.ts';
import { games } from '#worker/games/registry.ts';
import { steamDiesel } from '#worker/games/steam-diesel/rules/index.ts';
import type { Report } from '../report.ts';
import { UsageError } from '../usage-error.ts';
import { connectFour } from './connect-four.ts';
import { measuresOf } from './games.ts';
import { measureGrowth } from './growth.ts';
import { measureJump } from './jump.ts';
import { benchReport, SEED } from './measure.ts';
import { raceThePeer } from './peer.ts';
import { plainProblem } from './plain-problem.ts';

interface Benchmark {
  /** That of its first figure. */
  readonly name: string;
  /** `bench GAME` runs only that game's. */
  readonly game?: Game;
  run(): BenchResult | BenchResult[] | Promise<BenchResult>;
}

const benchmarks: readonly Benchmark[] = [
  { name: 'connect-four-vs-boardgame-io', run: () => raceThePeer('connect-four', connectFour) },
  { name: 'growth', run: measureGrowth },
  {
    name: 'battlefield-vs-boardgame-io',
    game: battlefield,
    run: () =>
      raceThePeer(battlefield.id, plainProblem(battlefield, newOpening(battlefield, {}, SEED).setup)),
  },
  ...games.flatMap((game) => Object.entries(measuresOf(game)).map(([name, run]) => ({ name, game, run }))),
  { name: 'replay-jump', game: steamDiesel, run: () => measureJump(steamDiesel, { Map: '72x128' }) },
];

function benchmarksNamed(text: string): Benchmark[] {
  const named = benchmarks.filter(({ name, game }) => [name, game?.id].includes(foldSpelling(text)));
  if (named.length > 0) return named;
  const names = [...games.map(({ id }) => id), ...benchmarks.map(({ name }) => name)];
  throw new UsageError(`There is no game or measure “${text}”. Choose from ${names.join(', ')}.`);
}

/** Runs the measures of those names or games, or all if none is given. */
export async function bench(names: readonly string[]): Promise<Report> {
  const results: BenchResult[] = [];
  for (const { name, run } of names.length > 0 ? new Set(names.flatMap(benchmarksNamed)) : benchmarks) {
    console.error(`Measuring ${name}…`);
    results.push(...[await run()].flat());
  }
  return benchReport(results);
}
