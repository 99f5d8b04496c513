import type { Page } from '@playwright/test';
import type { BenchResult } from '#worker/ai/definition.ts';
import { figure } from '#worker/cli/bench/measure.ts';
import { openMidGame, withApp } from './window.ts';

const TRIALS = 5;
/** Well inside Hard's second. */
const WATCH_MILLISECONDS = 500;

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

/** While Hard thinks, which a hint makes it do on the same position each time. Each figure is the worst of its trials. */
export function measureResponse(gameId: string): Promise<BenchResult[]> {
  console.error(`Measuring how the window answers in ${gameId}…`);
  return withApp({ animation: true }, async (app) => {
    const { page } = app;
    const thinking = page.getByTestId('thinking');
    const worst = { task: 0, input: 0, cancel: 0 };
    await openMidGame(app, gameId);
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
      figure(`${gameId}-longest-task`, worst.task, 'ms'),
      figure(`${gameId}-input`, worst.input, 'ms'),
      figure(`${gameId}-cancel`, worst.cancel, 'ms'),
    ];
  });
}
