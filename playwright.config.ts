import { defineConfig } from '@playwright/test';

// The limits are far above what an idle machine needs: they only end a test that hangs.
export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '**/*.spec.ts',
  snapshotPathTemplate: '{testDir}/baselines/{arg}{ext}',
  timeout: 300_000,
  expect: { timeout: 45_000, toHaveScreenshot: { maxDiffPixelRatio: 0.002 } },
  fullyParallel: true,
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
