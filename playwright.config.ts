import { defineConfig } from '@playwright/test';
import { hasDisplay } from './scripts/setup/display.mjs';

/** Packaging and installing take minutes and need the registry, so `npm test` leaves them out. */
const DELIVERY = '**/platform/delivery.spec.ts';

// The limits are far above what an idle machine needs: they only end a test that hangs.
export default defineConfig({
  testDir: 'tests/e2e',
  projects: [
    { name: 'window', testMatch: '**/*.spec.ts', testIgnore: DELIVERY },
    { name: 'delivery', testMatch: DELIVERY, timeout: 900_000 },
  ],
  snapshotPathTemplate: '{testDir}/baselines/{arg}{ext}',
  timeout: 300_000,
  expect: { timeout: 45_000, toHaveScreenshot: { maxDiffPixelRatio: 0.002 } },
  fullyParallel: true,
  // Windows on one display would take the focus from each other. Two leave two cores idle a fifth of the time.
  workers: hasDisplay() ? 1 : 3,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
