import { app } from 'electron';
import { createHash } from 'node:crypto';
import { existsSync, lstatSync, mkdirSync, realpathSync, rmSync } from 'node:fs';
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

/** A private temporary folder, the same for every launch on `folder`. Null if it cannot be had. */
function standInFor(folder: string): string | null {
  try {
    const name = createHash('sha256').update(existsSync(folder) ? realpathSync(folder) : folder);
    const standIn = join(app.getPath('temp'), `four-fronts-${name.digest('hex').slice(0, 16)}`);
    mkdirSync(standIn, { recursive: true, mode: 0o700 });
    // Its name can be foreseen, so another user could have made it first.
    const facts = lstatSync(standIn);
    const isOwn = facts.isDirectory() && facts.uid === (process.getuid?.() ?? facts.uid);
    return isOwn && isWritable(standIn) ? standIn : null;
  } catch {
    return null;
  }
}

/**
 * Takes the single-instance lock on the folder of the saves, and returns false if another launch has it. That one is
 * then sent `launch`.
 *
 * The lock is a file, and where it cannot be made Electron reports a first instance that does not exist.
 * So it is kept in a stand-in, and holds even if the folder fills up or recovers between two launches.
 */
export function claimDataFolder(folder: string, launch: Record<string, string>): boolean {
  const canWrite = isWritable(folder);
  const standIn = standInFor(folder);
  // With no place for a lock, the player must still be able to start the app and export a game.
  if (standIn === null) return !canWrite || app.requestSingleInstanceLock(launch);
  app.setPath('userData', standIn);
  const isFirst = app.requestSingleInstanceLock(launch);
  if (canWrite) app.setPath('userData', folder);
  return isFirst;
}
