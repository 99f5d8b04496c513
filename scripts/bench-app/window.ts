import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Settings } from '#worker/protocol/bridge.ts';
import { formatRecord } from '#worker/records/record.ts';
import { midGame } from '#tests/core/positions.ts';
import { App } from '#tests/e2e/harness/driver.ts';
import { importRecord } from '#tests/e2e/table.ts';

/** Runs `work` on a fresh copy of the app. */
export async function withApp<Result>(
  settings: Partial<Settings>,
  work: (app: App) => Promise<Result>,
): Promise<Result> {
  const scratch = mkdtempSync(join(tmpdir(), 'four-fronts-bench-'));
  const app = new App(scratch, settings, 1);
  try {
    await app.start();
    return await work(app);
  } finally {
    await app.quit();
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** Opens a game half-way through, with seat 0 to act and on show. */
export async function openMidGame(app: App, gameId: string): Promise<void> {
  await importRecord(app, formatRecord({ match: midGame(gameId), title: '' }));
  const handover = app.page.getByRole('button', { name: 'Show my side' });
  if (await handover.isVisible()) await handover.click();
}
