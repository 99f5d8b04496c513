import type { Page } from '@playwright/test';
import { expect } from './app.ts';
import { settled } from './table.ts';

const MOST_CLICKS = 150;

/** Does a game's whole tutorial as a learner would: by Next, and by clicking whatever is highlighted. */
export async function followTutorial(page: Page, game: string, onStep?: (step: number) => Promise<void>) {
  await page.getByTestId(`tutorial-${game}`).click();
  return followRing(page, Infinity, onStep);
}

/** Goes on with the open tutorial up to the step of index `until`, or its end. Returns the number of steps passed. */
export async function followRing(page: Page, until = Infinity, onStep?: (step: number) => Promise<void>) {
  const [strip, next, spotlight] = ['tutorial', 'tutorial-next', 'spotlight'].map((id) =>
    page.getByTestId(id),
  );
  const end = page.getByTestId('tutorial-over').or(page.getByTestId('result')).first();
  let seen = -1;
  for (let clicks = 0; clicks < MOST_CLICKS; clicks++) {
    await settled(page);
    await end.or(next).or(spotlight).first().waitFor();
    if (await end.isVisible()) return seen + 1;
    const step = Number(await strip.getAttribute('data-step'));
    if (step >= until) return step;
    if (step > seen) await onStep?.(step);
    seen = step;
    if (await next.isVisible()) await next.click();
    else {
      const target = page.locator(`[data-thing="${await spotlight.getAttribute('data-target')}"]`).first();
      await expect
        .poll(async () => distance(await target.boundingBox(), await spotlight.boundingBox()))
        .toBeLessThan(4);
      const { x, y, width, height } = (await spotlight.boundingBox())!;
      await page.mouse.click(x + width / 2, y + height / 2);
    }
  }
  throw new Error(`The tutorial is stuck at step ${seen + 1}.`);
}

type Box = { x: number; y: number; width: number; height: number } | null;

function distance(a: Box, b: Box) {
  if (!a || !b) return Infinity;
  return Math.hypot(a.x + a.width / 2 - b.x - b.width / 2, a.y + a.height / 2 - b.y - b.height / 2);
}
