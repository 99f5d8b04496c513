import { app } from 'electron';
import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { replaceFile } from './files.ts';

function isWritable(folder: string): boolean {
  const probe = join(folder, `probe-${process.pid}`);
  try {
    replaceFile(probe, 'probe');
    rmSync(probe);
    return true;
  } catch {
    return false;
  }
}

/** Returns the folder of the saves, which `--user-data-dir` can set. */
export function settleDataFolder(): string {
  const folder = app.getPath('userData');
  if (!isWritable(folder)) {
    // The single-instance lock is a file. Where it cannot be made, Electron reports a first instance that
    // does not exist, and a player with a full disk could not even start the app to export a game.
    app.setPath('userData', mkdtempSync(join(app.getPath('temp'), 'four-fronts-')));
  }
  return folder;
}
