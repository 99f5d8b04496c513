import type { JSHandle, Page } from '@playwright/test';
import type { BenchResult } from '#worker/ai/definition.ts';
import { figure } from '#worker/cli/bench/measure.ts';
import { openMidGame, withApp } from './window.ts';

const TRIALS = 5;
/** Well inside Hard's second. */
const WATCH_MILLISECONDS = 500;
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

/**
 * Times each call to a worker to think. A cancelled search runs on to the end of its call, so the longest of them is
 * the longest that a cancel can take to stop the workers.
 */
function watchSlices(page: Page): Promise<JSHandle<{ longest: number }>> {
  return page.evaluateHandle(() => {
    const slices = { longest: 0 };
    Worker.prototype.postMessage = new Proxy(Worker.prototype.postMessage, {
      apply(post, worker: Worker, values: [{ path?: string[] }]): void {
        const start = performance.now();
        const note = (): number => (slices.longest = Math.max(slices.longest, performance.now() - start));
        if (values[0].path?.[0] === 'think') worker.addEventListener('message', note, { once: true });
        Reflect.apply(post, worker, values);
      },
    });
    return slices;
  });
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
    await openMidGame(app, gameId);
    const slices = await watchSlices(page);
    for (let trial = 0; trial < TRIALS; trial++) {
      await page.keyboard.press('h');
      await thinking.waitFor();
      worst.task = Math.max(worst.task, await longestTask(page));
      worst.input = Math.max(worst.input, await timeToShow(page, 'ArrowRight'));
      worst.cancel = Math.max(worst.cancel, await timeToShow(page, 'v'));
      await thinking.waitFor({ state: 'detached' });
      await page.keyboard.press('v');
    }
    return [
      figure(`${gameId}-longest-task`, worst.task, 'ms', TASK_LIMIT_MILLISECONDS),
      figure(`${gameId}-input`, worst.input, 'ms'),
      figure(`${gameId}-cancel`, worst.cancel, 'ms', CANCEL_LIMIT_MILLISECONDS),
      figure(
        `${gameId}-longest-slice`,
        await slices.evaluate(({ longest }) => longest),
        'ms',
        CANCEL_LIMIT_MILLISECONDS,
      ),
    ];
  });
}
