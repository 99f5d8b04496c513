import type { Page } from '@playwright/test';
import type { BenchResult } from '#worker/ai/definition.ts';
import { levelIn } from '#worker/ai/levels.ts';
import { figure } from '#worker/cli/bench/measure.ts';
import { newOpening } from '#worker/core/opening.ts';
import { aiFor } from '#worker/games/ai-registry.ts';
import { steamDiesel } from '#worker/games/steam-diesel/rules/index.ts';
import type { App } from '#tests/e2e/harness/driver.ts';
import { withApp } from './window.ts';

const MAPS = 5;
const TURNS = 4;

/** Both armies are full and the person only passes, so the computer has all its units to think about. */
async function startLargestGame(page: Page): Promise<number> {
  await page.getByTestId('set-up-steam-diesel').click();
  await page.getByRole('radio', { name: '72×128' }).click();
  let slowest = 0;
  for (let map = 0; map < MAPS; map++) slowest = Math.max(slowest, await timeReroll(page));
  await page.getByLabel('Map seed', { exact: true }).fill('1');
  await page.getByTestId('seat-1').getByRole('radio', { name: 'Hard' }).click();
  await page.getByTestId('start').click();
  await waitForTurn(page);
  await page.getByTestId('end-turn').click();
  await page.getByTestId('ledger').waitFor();
  await waitForTurn(page);
  return slowest;
}

/** From the click until the new map's preview is on the screen. */
function timeReroll(page: Page): Promise<number> {
  return page.getByTestId('reroll').evaluate(async (button: HTMLElement) => {
    const start = performance.now();
    button.click();
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - start;
  });
}

function waitForTurn(page: Page): Promise<void> {
  return page.locator('[data-testid=table][data-settled=true][data-can-act=true]').waitFor();
}

/** Ends the turn, then drags the map to and fro, a step a frame, for as long as the computer thinks. */
function panWhileThinking(page: Page): Promise<{ frames: number; milliseconds: number }> {
  return page.getByTestId('map').evaluate(async (canvas) => {
    const [SWING_PIXELS, SWING_MILLISECONDS] = [900, 3000];
    const find = (id: string): HTMLElement | null => document.querySelector(`[data-testid=${id}]`);
    const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);
    const drag = (type: string, phase: number): boolean =>
      canvas.dispatchEvent(
        new MouseEvent(type, {
          bubbles: true,
          view: window,
          clientX: (SWING_PIXELS * (Math.cos(phase) - 1)) / 2,
          clientY: (SWING_PIXELS * Math.sin(phase)) / 4,
        }),
      );
    find('end-turn')?.click();
    while (!find('thinking')) await nextFrame();
    const start = performance.now();
    let frames = 0;
    for (drag('mousedown', 0); find('thinking'); frames++) {
      drag('mousemove', (2 * Math.PI * (performance.now() - start)) / SWING_MILLISECONDS);
      await nextFrame();
    }
    const milliseconds = performance.now() - start;
    drag('mousemove', 0);
    drag('mouseup', 0);
    return { frames, milliseconds };
  });
}

/** Workers are threads of the renderer's process, so its peak includes them. */
async function rendererMegabytes({ electron }: App): Promise<number> {
  const metrics = await electron.evaluate(({ app }) => app.getAppMetrics());
  const renderers = metrics.filter(({ type }) => type === 'Tab');
  return renderers.reduce((sum, { memory }) => sum + memory.peakWorkingSetSize, 0) / 1024;
}

async function measure(app: App): Promise<BenchResult[]> {
  const { page } = app;
  const mapMilliseconds = await startLargestGame(page);
  const turns = [];
  for (let turn = 0; turn < TURNS; turn++) {
    // The later turns are at the farthest zoom, which has the most hexes in view.
    if (turn === TURNS / 2) await page.keyboard.press('0');
    await page.locator('[data-zooming=false]').waitFor();
    turns.push(await panWhileThinking(page));
    await waitForTurn(page);
  }
  const { setup } = newOpening(steamDiesel, { Map: '72x128' }, 1);
  const budget = 1000 * levelIn(aiFor(steamDiesel), setup, 'hard').seconds;
  const slowestPan = Math.min(...turns.map(({ frames, milliseconds }) => (1000 * frames) / milliseconds));
  const longestTurn = Math.max(...turns.map(({ milliseconds }) => milliseconds));
  return [
    figure('largest-map-panning', slowestPan, 'frames/s'),
    figure('largest-map-generation', mapMilliseconds, 'ms'),
    figure('largest-map-turn', longestTurn, 'ms', budget),
    figure('largest-map-memory', await rendererMegabytes(app), 'MB'),
  ];
}

/** On 72×128 with full armies. Each figure is the worst seen, and a turn's baseline is Hard's budget. */
export function measureSteamDiesel(): Promise<BenchResult[]> {
  return withApp({}, measure);
}
