import { AxeBuilder } from '@axe-core/playwright';
import {
  test as base,
  expect,
  type Locator,
  type Page,
  type PageAssertionsToHaveScreenshotOptions,
} from '@playwright/test';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Settings } from '../../src-main/bridge.ts';
import { App } from './harness/driver.ts';

export { expect, type App };

/** Text is drawn a little differently by each system and each Chromium. */
const BASELINES_MADE_ON = 'linux x64, Electron 41';

interface Fixtures {
  /** Changes to the settings of the first start: English, dark, no sound, no animation. */
  settings: Partial<Settings>;
  /** The display's scale: 2.5 is 250%. */
  scale: number;
  /** False leaves the first `app.start()` to the test, which can prepare `app.dataDir` before it. */
  autoStart: boolean;
  app: App;
}

export const test = base.extend<Fixtures>({
  settings: [{}, { option: true }],
  scale: [1, { option: true }],
  autoStart: [true, { option: true }],
  app: async ({ settings, scale, autoStart }, use, testInfo) => {
    const scratch = mkdtempSync(join(tmpdir(), 'four-fronts-test-'));
    const app = new App(scratch, settings, scale);
    try {
      if (autoStart) await app.start();
      await use(app);
      if (testInfo.status !== testInfo.expectedStatus && app.isRunning) {
        // The page may be past showing anything, and the test's own error matters more.
        await app.page
          .screenshot({ path: testInfo.outputPath('failure.png'), timeout: 10_000 })
          .catch(() => {});
      }
    } finally {
      await app.quit();
      rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
    }
    expect(app.errors, 'uncaught errors in the page').toEqual([]);
  },
});

/** Compares a page or a part of it with tests/e2e/baselines/<name>.png, where that was made on a like system. */
export async function expectScreenshot(
  subject: Page | Locator,
  name: string,
  options: PageAssertionsToHaveScreenshotOptions = {},
) {
  const page = 'page' in subject ? subject.page() : subject;
  const version = await page.evaluate(() => /Electron\/(\d+)/.exec(navigator.userAgent)?.[1]);
  const system = `${process.platform} ${process.arch}, Electron ${version}`;
  if (system !== BASELINES_MADE_ON) {
    test.info().annotations.push({ type: 'screenshot not compared', description: `${name} on ${system}` });
    return;
  }
  await expect(subject).toHaveScreenshot(`${name.replace(/\.png$/, '')}.png`.split('/'), options);
}

/** Fails on anything that axe rates serious or critical. */
export async function expectAccessible(page: Page) {
  // Electron cannot open the blank page in which axe otherwise gathers its results.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const faults = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
  expect(faults).toEqual([]);
}
