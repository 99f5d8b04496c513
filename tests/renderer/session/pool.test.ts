import { expose } from 'comlink';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { publicHeaders } from '#worker/core/opening.ts';
import type { Finding, Progress, Skill } from '#worker/protocol/search.ts';
import { SearchWorker } from '#worker/search-worker.ts';
import { Budget } from '#renderer/play/computer/budget.ts';
import { pool } from '#renderer/play/computer/pool.ts';
import { midGame } from '#tests/core/positions.ts';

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
  settings.workers = 2;
});

const match = midGame('battlefield');
const situation = { headers: publicHeaders(match.opening), view: match.view(0), seed: 1 };
const ENGINES = ['mcts', 'minimax'] as const;
const ENDLESS: Skill = { level: 600, engine: 'mcts' };
const PAUSED: Progress = { nodes: 1, seconds: 0 };

const plan = (skill: Skill, budget = new Budget(), { signal } = new AbortController()) =>
  pool.plan(situation, skill, budget, signal);

/** Starts the workers, and returns a spy on the thinking of each. */
function spyOnWorkers(count: number) {
  settings.workers = count;
  expect(pool.channels).toHaveLength(count);
  return workers.slice(-count).map(({ searcher }) => vi.spyOn(searcher, 'think'));
}

/** Runs `act` when the second worker is first asked to think. */
function onFirstSlice(act: () => void) {
  const thinks = spyOnWorkers(2);
  thinks[1].mockImplementationOnce(() => {
    act();
    return PAUSED;
  });
  return thinks;
}

function expectWholeTurn(actions: number[]) {
  const fork = match.fork();
  for (const action of actions) fork.play(action);
  expect(fork.actor).not.toBe(0);
}

/** Lets any message that is on its way be answered. */
async function expectIdle(think: ReturnType<typeof spyOnWorkers>[number]) {
  const drain = () =>
    Promise.allSettled(pool.channels.map((each) => each.call((to) => to.script(situation))));
  await drain();
  think.mockClear();
  await drain();
  expect(think).not.toHaveBeenCalled();
}

describe.each(ENGINES)('with %s', (engine) => {
  test('each worker is told all the turns found, and then all the tallies, in the workers’ order', async () => {
    const thinks = spyOnWorkers(3);
    const budget = new Budget();
    expectWholeTurn(await plan({ level: 0.2, engine }, budget));
    const found = thinks.map(
      ({ mock }) => mock.results.flatMap(({ value }) => value.finding ?? []) as Finding[],
    );
    const rounds = [0, 1].map((round) => found.map((own) => own[round]));
    expect(rounds[0].map(({ drafts }) => drafts.length)).toEqual([1, 1, 1]);
    expect(rounds[1].every(({ tallies }) => tallies.length > 0)).toBe(true);
    for (const { mock } of thinks)
      expect(mock.calls.map(([, , told]) => told).filter(Boolean)).toEqual(rounds);
    expect(budget.nodes).toBeGreaterThan(0);
    expect(budget.spent).toBeGreaterThan(0);
  });

  test.each([1, 2])(
    '“Move now” gives a whole turn from %i, and from every later plan at once',
    async (count) => {
      const budget = new Budget();
      spyOnWorkers(count)[0].mockImplementationOnce(() => {
        budget.isHurried = true;
        return PAUSED;
      });
      for (let plans = 0; plans < 2; plans++) expectWholeTurn(await plan({ ...ENDLESS, engine }, budget));
    },
  );

  test('a level that counts nodes plays the same with any number of workers', async () => {
    const plays = [];
    for (const count of [1, 2, 8]) {
      const [, ...others] = spyOnWorkers(count);
      const budget = new Budget();
      plays.push({ actions: await plan({ level: 'normal', engine }, budget), nodes: budget.nodes });
      for (const think of others) expect(think).not.toHaveBeenCalled();
    }
    expect(plays).toEqual([plays[0], plays[0], plays[0]]);
  });
});

test('the nodes of all workers are counted as they come', async () => {
  const [first, second] = spyOnWorkers(2);
  const budget = new Budget();
  const finding = { drafts: [], tallies: [] };
  first.mockReturnValueOnce({ nodes: 10, seconds: 1, finding });
  second.mockReturnValueOnce({ nodes: 3, seconds: 1 }).mockReturnValue({ nodes: 5, seconds: 1, finding });
  first.mockImplementationOnce(() => ({ nodes: 12, seconds: 2, actions: [budget.nodes] }));
  expect(await plan(ENDLESS, budget)).toEqual([15]);
  expect([budget.nodes, budget.spent]).toEqual([17, 2]);
});

test('the first worker’s actions end the plan, while another still thinks', async () => {
  const [first, second] = spyOnWorkers(2);
  first.mockReturnValue({ ...PAUSED, actions: [7] });
  expect(await plan(ENDLESS)).toEqual([7]);
  await expectIdle(second);
});

test('a worker that is done at once is left out, and the others finish', async () => {
  const [, second] = spyOnWorkers(3);
  second.mockReturnValue({ ...PAUSED, actions: [7] });
  expectWholeTurn(await plan({ level: 0.1, engine: 'minimax' }));
  expect(second).toHaveBeenCalledTimes(1);
});

test('a cancel rejects, no worker is asked again, and the next plan is sound', async () => {
  const controller = new AbortController();
  const thinks = onFirstSlice(() => controller.abort());
  await expect(plan(ENDLESS, new Budget(), controller)).rejects.toThrow(/abort/);
  expect(thinks[1]).toHaveBeenCalledTimes(1);
  await expectIdle(thinks[0]);
  expectWholeTurn(await plan({ level: 0.1, engine: 'mcts' }));
});

test('an error in one worker fails the plan, and stops the others', async () => {
  const [first] = onFirstSlice(() => {
    throw new Error('A fault.');
  });
  await expect(plan(ENDLESS)).rejects.toThrow('A fault.');
  await expectIdle(first);
});

test('a worker that dies fails the plan, and the next call gets fresh workers', async () => {
  onFirstSlice(() => workers[1].dispatchEvent(new Event('error')));
  await expect(plan(ENDLESS)).rejects.toThrow('did not load');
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
