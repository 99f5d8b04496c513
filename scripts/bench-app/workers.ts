import type { BenchResult } from '#worker/ai/definition.ts';
import { figure, medianOf } from '#worker/cli/bench/measure.ts';
import type { EngineName } from '#worker/protocol/search.ts';
import type { App } from '#tests/e2e/harness/driver.ts';
import { changeSeat, settled } from '#tests/e2e/table.ts';
import { openMidGame, withApp } from './window.ts';

const ROUNDS = 5;
const ENGINES = { mcts: 'MCTS', minimax: 'Minimax' } satisfies Record<EngineName, string>;

/** Over one turn of Battlefield. It is given five seconds, but ends sooner if it leaves nothing to compare. */
async function nodesASecond(app: App, engine: EngineName): Promise<number> {
  const { page } = app;
  await openMidGame(app, 'battlefield');
  const thinking = page.getByTestId('thinking');
  await changeSeat(page, 0, 'Computer', 'Custom', ENGINES[engine]);
  await thinking.waitFor();
  const start = performance.now();
  await page.waitForFunction(() => !document.querySelector('[data-testid=thinking]'), null, { polling: 10 });
  const seconds = (performance.now() - start) / 1000;
  await settled(page);
  return Number(await page.getByTestId('table').getAttribute('data-nodes')) / seconds;
}

/** The two apps take turns, so that a machine whose speed drifts favours neither. The first round warms them up. */
async function race(withOne: App, withTwo: App, engine: EngineName): Promise<BenchResult> {
  const rounds: BenchResult[] = [];
  while (rounds.length <= ROUNDS) {
    const baseline = await nodesASecond(withOne, engine);
    rounds.push(figure(`workers-${engine}`, await nodesASecond(withTwo, engine), 'positions/s', baseline));
  }
  return medianOf(rounds.slice(1));
}

export function measureWorkers(): Promise<BenchResult[]> {
  console.error('Measuring two workers against one…');
  return withApp({ workers: 1 }, (withOne) =>
    withApp({ workers: 2 }, async (withTwo) => [
      await race(withOne, withTwo, 'mcts'),
      await race(withOne, withTwo, 'minimax'),
    ]),
  );
}
