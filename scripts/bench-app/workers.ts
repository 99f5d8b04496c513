import { figure } from '../../src-worker/cli/bench/measure.ts';
import type { BenchResult } from '../../src-worker/players/tactics.ts';
import { changeSeat, settled } from '../../tests/e2e/table.ts';
import { openMidGame, withApp } from './window.ts';

const TURNS = 4;

/** The iterations of one five-second MCTS turn of Battlefield: the median of a few, after one to warm up. */
function iterationsWith(workers: number): Promise<number> {
  return withApp({ workers }, async (app) => {
    const counts: number[] = [];
    while (counts.length < TURNS) {
      await openMidGame(app, 'battlefield');
      await changeSeat(app.page, 0, 'Computer', 'Custom', 'MCTS');
      await app.page.getByTestId('thinking').waitFor();
      await settled(app.page);
      counts.push(Number(await app.page.getByTestId('table').getAttribute('data-nodes')));
    }
    return counts.slice(1).sort((a, b) => a - b)[1];
  });
}

export async function measureWorkers(): Promise<BenchResult> {
  console.error('Measuring two workers against one…');
  const one = await iterationsWith(1);
  return figure('workers', await iterationsWith(2), 'iterations', one);
}
