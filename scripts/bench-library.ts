// Times the library in the real window with 5,000 games, against the same with 50.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { BenchResult } from '#worker/ai/definition.ts';
import { App } from '#tests/e2e/harness/driver.ts';
import { battle, fillLibrary } from '#tests/e2e/harness/library.ts';

const [FEW, MANY] = [50, 5000];
const ROUNDS = 7;
const TURNS_PLAYED = 8;
/** The oldest game, so that a search for it must pass every other. */
const SOUGHT = 'Переправа';

type Times = Record<'start' | 'open' | 'search', number[]>;

/** Runs in the page. Milliseconds from a click or a key until its cards are there. */
async function timeLibrary(sought: string): Promise<{ open: number; search: number }> {
  const cards = (): number => document.querySelectorAll('[data-testid=saved-game]').length;
  const until = (isDone: () => boolean): Promise<number> =>
    new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error(`The library stayed at ${cards()} games.`)), 20_000);
      const started = performance.now();
      const observer = new MutationObserver(() => {
        if (!isDone()) return;
        observer.disconnect();
        resolve(performance.now() - started);
      });
      observer.observe(document.body, { childList: true, subtree: true });
    });

  [...document.querySelectorAll('button')].find((button) => /Library/.test(button.innerText))?.click();
  const open = await until(() => cards() > 1);
  await new Promise((resolve) => requestIdleCallback(resolve, { timeout: 1000 }));
  const field = Object.assign(document.querySelector('input[placeholder]') as HTMLInputElement, {
    value: sought,
  });
  field.dispatchEvent(new Event('input', { bubbles: true }));
  return { open, search: await until(() => cards() === 1) };
}

async function measure(app: App, times: Times): Promise<void> {
  const started = performance.now();
  await app.start();
  await app.page.getByTestId('continue').waitFor();
  times.start.push(performance.now() - started);
  const { open, search } = await app.page.evaluate(timeLibrary, SOUGHT.toUpperCase());
  times.open.push(open);
  times.search.push(search);
  await app.quit();
}

function median(values: readonly number[]): number {
  return values.toSorted((one, other) => one - other)[values.length >> 1];
}

const scratch = mkdtempSync(join(tmpdir(), 'four-fronts-bench-'));
const game = battle('', TURNS_PLAYED);
const runs = [FEW, MANY].map((size) => ({
  size,
  app: new App(mkdtempSync(join(scratch, 'app-')), {}, 1),
  times: { start: [], open: [], search: [] } as Times,
}));
try {
  for (const { size, app } of runs) {
    const titles = Array.from({ length: size }, (_, index) => (index === 0 ? SOUGHT : `Сражение ${index}`));
    await fillLibrary(
      app.dataDir,
      titles.map((title) => ({ ...game, title })),
    );
  }
  // By turns, so that a change in the machine's load falls on both alike.
  for (let round = 0; round < ROUNDS; round++) for (const { app, times } of runs) await measure(app, times);
} finally {
  for (const { app } of runs) await app.quit();
  rmSync(scratch, { recursive: true, force: true });
}

const results = (['start', 'open', 'search'] as const).map((step): BenchResult => {
  const [baseline, value] = runs.map(({ times }) => median(times[step]));
  return {
    name: `library ${step}, ${MANY} games against ${FEW}`,
    value,
    unit: 'ms',
    baseline,
    ratio: value / baseline,
  };
});
console.log(JSON.stringify({ results }));
