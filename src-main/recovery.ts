import type { Dialogs } from './dialogs.ts';
import { keepSalvage } from './saves/salvage.ts';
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

  const aside = condition === 'damaged' ? saves.setAside() : null;
  const salvage = aside === null ? null : saves.salvageFrom(aside);
  // Before the question, so that it is kept whatever the answer, and again over a backup, which is older.
  if (salvage) saves.write(keepSalvage, salvage);
  const choice = await dialogs.offerBackup({ aside, rescued: salvage?.games.length ?? 0, backup });
  if (backup && choice === 'restore') {
    await saves.restore(backup.name);
    if (salvage) saves.write(keepSalvage, salvage);
  }
  return choice !== 'quit';
}
