import type { Dialogs } from './dialogs.ts';
import type { Saves } from './saves/saves.ts';

/** Settles with the player what becomes of saves that cannot be used. False if the app should quit. */
export async function recoverSaves(
  saves: Saves,
  dialogs: Pick<Dialogs, 'refuseNewerSaves' | 'offerBackup'>,
): Promise<boolean> {
  const condition = saves.examine();
  if (condition === 'sound') return true;
  if (condition === 'newer') {
    await dialogs.refuseNewerSaves(saves.path);
    return false;
  }

  const backup = saves.backups.newestSound();
  const isFirstRun = condition === 'missing' && !backup;
  if (isFirstRun) return true;
  const choice = await dialogs.offerBackup(condition === 'damaged' ? saves.setAside() : null, backup);
  if (backup && choice === 'restore') await saves.restore(backup.name);
  return choice !== 'quit';
}
