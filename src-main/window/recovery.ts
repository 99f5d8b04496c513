import type { Dialogs } from '../dialogs.ts';
import { closeAfter, openForReading } from '../saves/connection.ts';
import { tallyContents } from '../saves/contents.ts';
import { highestGameId } from '../saves/games.ts';
import { keepSalvage, type Salvage } from '../saves/salvage.ts';
import type { Saves } from '../saves/saves.ts';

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

  const newest = saves.backups.newestSound();
  const isFirstRun = condition === 'missing' && !newest;
  if (isFirstRun) return true;

  // Whatever the answer, the player may want this backup later.
  const backup = newest && saves.backups.hold('recovery', newest);
  const idsInBackup = backup
    ? closeAfter(openForReading(saves.backups.find(backup.name).path), highestGameId)
    : 0;
  const aside = condition === 'damaged' ? saves.setAside() : null;
  const found = aside === null ? null : saves.salvageFrom(aside);
  const salvage: Salvage = {
    games: [],
    documents: [],
    ...found,
    highestId: Math.max(found?.highestId ?? 0, idsInBackup),
  };
  const hasFinds = salvage.games.length + salvage.documents.length > 0;
  // Before the question, so that it is kept whatever the answer, and again over a backup, which is older.
  if (hasFinds) saves.write(keepSalvage, salvage);
  const choice = await dialogs.offerBackup({ aside, rescued: tallyContents(salvage).games, backup });
  if (choice === 'quit') return false;
  if (backup && choice === 'restore') await saves.restore(backup.name);
  if (salvage.highestId > 0 || hasFinds) saves.write(keepSalvage, salvage);
  return true;
}
