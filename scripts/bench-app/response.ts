import type { JSHandle, Page } from '@playwright/test';
import type { BenchResult } from '#worker/ai/definition.ts';
import { figure } from '#worker/cli/bench/measure.ts';
import type { Progress } from '#worker/protocol/search.ts';
import { openMidGame, withApp } from './window.ts';

const TRIALS = 5;
/** Inside Hard's second. */
const WATCH_MILLISECONDS = 500;
/** A hint in Leviathan or Rocket Strike may be ready early, so the keys come sooner, on a hint of their own. */
const KEYS_AFTER_MILLISECONDS = 100;
const TASK_LIMIT_MILLISECONDS = 50;
const CANCEL_LIMIT_MILLISECONDS = 100;

/** The longest gap between turns of the page's event loop. */
function longestTask(page: Page): Promise<number> {
  return page.evaluate(async (milliseconds) => {
    let longest = 0;
    for (let last = performance.now(), end = last + milliseconds; last < end; last = performance.now()) {
      await new Promise((resolve) => setTimeout(resolve));
      longest = Math.max(longest, performance.now() - last);
    }
    return longest;
  }, WATCH_MILLISECONDS);
}

/** One call to a worker to think, in milliseconds. `spent` is by the worker's clock, from the plan's start to the call's end. */
interface Slice {
  readonly asked: number;
  readonly heard: number;
  readonly spent: number;
}

/** Notes the slices of each worker's part in each plan. */
function watchSlices(page: Page): Promise<JSHandle<Slice[][]>> {
  return page.evaluateHandle(() => {
    const plans: Slice[][] = [];
    const latest = new Map<Worker, Slice[]>();
    Worker.prototype.postMessage = new Proxy(Worker.prototype.postMessage, {
      apply(post, worker: Worker, values: [{ id: string; path?: string[] }]): void {
        const [{ id, path }] = values;
        const asked = performance.now();
        if (path?.[0] === 'begin') latest.set(worker, plans[plans.push([]) - 1]);
        const slices = latest.get(worker);
        const note = ({ data }: MessageEvent<{ id: string; value: Progress }>): void => {
          if (data.id !== id) return;
          worker.removeEventListener('message', note);
          slices?.push({ asked, heard: performance.now(), spent: 1000 * data.value.seconds });
        };
        if (path?.[0] === 'think') worker.addEventListener('message', note);
        Reflect.apply(post, worker, values);
      },
    });
    return plans;
  });
}

/**
 * A cancelled search runs on to the end of its call, so this is the longest that a cancel can take to stop a worker.
 * A busy page hears of that end late, so the worker's clock gives it, set by the answer that was heard soonest.
 */
function longestOf(slices: readonly Slice[]): number {
  const start = Math.min(...slices.map(({ heard, spent }) => heard - spent));
  return Math.max(...slices.map(({ asked, spent }) => start + spent - asked));
}

/** From a key's press until the frame that shows its effect has been drawn. */
async function timeToShow(page: Page, key: string): Promise<number> {
  const probe = await page.evaluateHandle(() => ({
    shown: new Promise<number>((resolve) => {
      const time = ({ timeStamp }: Event): number =>
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
      addEventListener('keydown', time, { once: true, capture: true });
    }),
  }));
  await page.keyboard.press(key);
  return probe.evaluate(({ shown }) => shown);
}

/** While Hard thinks, which a hint makes it do on the same position each time. Each figure is the worst of its trials, against its limit. */
export function measureResponse(gameId: string): Promise<BenchResult[]> {
  console.error(`Measuring how the window answers in ${gameId}…`);
  return withApp({ animation: true }, async (app) => {
    const { page } = app;
    const thinking = page.getByTestId('thinking');
    const worst = { task: 0, input: 0, cancel: 0 };
    const plans = await watchSlices(page);
    async function askHint(): Promise<void> {
      await openMidGame(app, gameId);
      await page.keyboard.press('h');
      await thinking.waitFor();
    }
    for (let trial = 0; trial < TRIALS; trial++) {
      await askHint();
      worst.task = Math.max(worst.task, await longestTask(page));
      await askHint();
      await page.waitForTimeout(KEYS_AFTER_MILLISECONDS);
      worst.input = Math.max(worst.input, await timeToShow(page, 'ArrowRight'));
      worst.cancel = Math.max(worst.cancel, await timeToShow(page, 'v'));
      await thinking.waitFor({ state: 'detached' });
    }
    return [
      figure(`${gameId}-longest-task`, worst.task, 'ms', TASK_LIMIT_MILLISECONDS),
      figure(`${gameId}-input`, worst.input, 'ms'),
      figure(`${gameId}-cancel`, worst.cancel, 'ms', CANCEL_LIMIT_MILLISECONDS),
      figure(
        `${gameId}-longest-slice`,
        Math.max(...(await plans.jsonValue()).map(longestOf)),
        'ms',
        CANCEL_LIMIT_MILLISECONDS,
      ),
    ];
  });
}
