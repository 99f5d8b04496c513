import { expect, test as base } from '@playwright/test';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Settings } from '#worker/protocol/bridge.ts';
import { ensureDisplay } from '#scripts/setup/display.mjs';
import { App } from './harness/driver.ts';

export { expect, type App };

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
    await ensureDisplay();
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
