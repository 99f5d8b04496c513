import type { BenchResult } from '../../players/tactics.ts';
import { battlefield } from '../../rules/battlefield/index.ts';
import { newOpening } from '../../rules/opening.ts';
import { games } from '../../rules/registry.ts';
import type { Game } from '../../rules/rules.ts';
import { steamDiesel } from '../../rules/steam-diesel/index.ts';
import { gameNamed } from '../arena-game.ts';
import type { Report } from '../report.ts';
import { playBattleRandomly } from './battlefield-playout.ts';
import { connectFour } from './connect-four.ts';
import { measureGame } from './games.ts';
import { measureGrowth } from './growth.ts';
import { measureJump } from './jump.ts';
import { benchReport, SEED } from './measure.ts';
import { raceThePeer } from './peer.ts';
import { plainProblem } from './plain-problem.ts';

interface Benchmark {
  readonly title: string;
  /** `bench GAME` runs only that game's. */
  readonly game?: Game;
  run(): BenchResult | BenchResult[] | Promise<BenchResult>;
}

const benchmarks: readonly Benchmark[] = [
  { title: 'Connect Four against boardgame.io', run: () => raceThePeer('connect-four', connectFour) },
  { title: 'growth', run: measureGrowth },
  {
    title: 'Battlefield against boardgame.io',
    game: battlefield,
    run() {
      const { setup } = newOpening(battlefield, {}, SEED);
      return raceThePeer(battlefield.id, plainProblem(battlefield, setup, playBattleRandomly));
    },
  },
  ...games.map((game) => ({ title: game.id, game, run: () => measureGame(game) })),
  { title: 'jumps in a replay', game: steamDiesel, run: () => measureJump(steamDiesel, { Map: '72x128' }) },
];

export async function bench(gameId: string | undefined): Promise<Report> {
  const only = gameId === undefined ? undefined : gameNamed(gameId);
  const results: BenchResult[] = [];
  for (const { title, run } of benchmarks.filter(({ game }) => !only || game === only)) {
    console.error(`Measuring ${title}…`);
    results.push(...[await run()].flat());
  }
  return benchReport(results);
}
