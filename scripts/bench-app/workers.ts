import type { BenchResult } from '#worker/ai/definition.ts';
import { figure, medianOf } from '#worker/cli/bench/measure.ts';
import type { EngineName } from '#worker/protocol/search.ts';
import type { App } from '#tests/e2e/harness/driver.ts';
import { changeSeat, settled } from '#tests/e2e/table.ts';
import { openMidGame, withApp } from './window.ts';

const ROUNDS = 5;
const ENGINES = { mcts: 'MCTS', minimax: 'Minimax' } satisfies Record<EngineName, string>;

/** Of one five-second turn of Battlefield. */
async function nodesIn(app: App, engine: EngineName): Promise<number> {
  await openMidGame(app, 'battlefield');
  await changeSeat(app.page, 0, 'Computer', 'Custom', ENGINES[engine]);
  await app.page.getByTestId('thinking').waitFor();
  await settled(app.page);
  return Number(await app.page.getByTestId('table').getAttribute('data-nodes'));
}

/** The two apps take turns, so that a machine whose speed drifts favours neither. The first round warms them up. */
async function race(withOne: App, withTwo: App, engine: EngineName): Promise<BenchResult> {
  const rounds: BenchResult[] = [];
  while (rounds.length <= ROUNDS) {
    const baseline = await nodesIn(withOne, engine);
    rounds.push(figure(`workers-${engine}`, await nodesIn(withTwo, engine), 'nodes', baseline));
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
