import { expose } from 'comlink';
import { afterEach, expect, test, vi } from 'vitest';
import { publicHeaders } from '#worker/core/opening.ts';
import { parseRecord } from '#worker/records/record.ts';
import { SearchWorker } from '#worker/search-worker.ts';
import { Budget } from '#renderer/play/computer/budget.ts';
import { pool } from '#renderer/play/computer/pool.ts';
import { SKIRMISH } from '#tests/core/records.ts';

const settings = vi.hoisted(() => ({ workers: 2 }));
vi.mock('#renderer/app/settings.svelte.ts', () => ({ settings }));

let workers: LocalWorker[] = [];

/** A real search worker behind a real message channel, on this thread. */
class LocalWorker extends EventTarget {
  readonly searcher: SearchWorker;
  readonly #channel = new MessageChannel();
  isTerminated = false;
  isHung = false;

  constructor(_url: URL, { name }: { name: string }) {
    super();
    const [index, size] = name.split('/').map(Number);
    expose((this.searcher = new SearchWorker(index, size)), this.#channel.port2);
    this.#channel.port1.onmessage = ({ data }) => this.dispatchEvent(new MessageEvent('message', { data }));
    workers.push(this);
  }

  postMessage(message: unknown) {
    if (!this.isHung) this.#channel.port1.postMessage(message);
  }

  terminate() {
    this.isTerminated = true;
    this.#channel.port1.close();
  }
}
vi.stubGlobal('Worker', LocalWorker);

afterEach(() => {
  vi.useRealTimers();
  for (const channel of pool.channels) channel.close(new Error('The test is over.'));
  workers = [];
});

const { match } = parseRecord(SKIRMISH, 0);
const situation = { headers: publicHeaders(match.opening), view: match.view(0), seed: 1 };
const plan = (seconds: number, budget = new Budget(), { signal } = new AbortController()) =>
  pool.plan(situation, { level: seconds, engine: 'mcts' }, budget, signal);

/** Runs `act` when the second worker is first asked to search, and returns the spy on its searches. */
function onFirstSearch(act: () => void) {
  expect(pool.channels).toHaveLength(2);
  return vi.spyOn(workers[1].searcher, 'search').mockImplementationOnce(() => {
    act();
    return { nodes: 1, finished: false };
  });
}

test('all workers search, and “Move now” still gives a legal turn', async () => {
  const budget = new Budget();
  onFirstSearch(() => budget.spend());
  const fork = match.fork();
  for (const action of await plan(600, budget)) fork.play(action);
  expect([fork.actor, budget.millisecondsLeft]).toEqual([1, 0]);
});

test('a cancel rejects, and no worker is asked to search again', async () => {
  const controller = new AbortController();
  const search = onFirstSearch(() => controller.abort());
  await expect(plan(600, new Budget(), controller)).rejects.toThrow(/abort/);
  expect(search).toHaveBeenCalledTimes(1);
});

test('a worker that dies fails the plan, and the next call gets fresh workers', async () => {
  onFirstSearch(() => workers[1].dispatchEvent(new Event('error')));
  await expect(plan(600)).rejects.toThrow('did not load');
  expect(await pool.script(situation)).not.toEqual([]);
  expect(workers.map(({ isTerminated }) => isTerminated)).toEqual([true, true, false, false]);
});

test('a worker that stays silent is given up', async () => {
  vi.useFakeTimers();
  expect(pool.channels).toHaveLength(2);
  workers[0].isHung = true;
  const given = expect(pool.script(situation)).rejects.toThrow('hung');
  await vi.advanceTimersByTimeAsync(8000);
  await given;
});
