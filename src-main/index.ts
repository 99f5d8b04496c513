import { app } from 'electron';
import log from 'electron-log/node';
import { join } from 'node:path';
import { claimDataFolder } from './data-folder.ts';
import { logPageErrors } from './diagnostics.ts';
import { Dialogs } from './dialogs.ts';
import { faultOf } from './fault.ts';
import { OPENED_CHANNEL } from './ipc/channels.ts';
import { answerCalls } from './ipc/ipc.ts';
import { saveHandlers } from './ipc/save-handlers.ts';
import { applySettings, windowHandlers } from './ipc/window-handlers.ts';
import { LastFolder } from './last-folder.ts';
import { filesNamedIn, launchData, OpenedFiles } from './opened-files.ts';
import { Saves } from './saves/saves.ts';
import { SettingsFile } from './settings.ts';
import { HOME_ADDRESS } from './window/address.ts';
import { lockDown, servePage } from './window/lockdown.ts';
import { offerFieldMenu } from './window/menu.ts';
import { recoverSaves } from './window/recovery.ts';
import { createWindow, guardClosing, raiseWindow, reloadAfterCrashes } from './window/window.ts';

const BACKUP_PERIOD_MS = 10 * 60_000;

/** `--user-data-dir` can set it. */
const dataFolder = app.getPath('userData');
const logFolder = join(dataFolder, 'logs');

function backUpRegularly(saves: Saves, dialogs: Dialogs): void {
  /** False if the saves turn out to be damaged. */
  async function backUp(): Promise<boolean> {
    try {
      await saves.backUpChanges();
      return true;
    } catch (error) {
      log.warn('No backup:', error);
      return faultOf(error).kind !== 'damaged';
    }
  }

  let hasWarned = false;
  setInterval(async () => {
    if ((await backUp()) || hasWarned) return;
    hasWarned = true;
    if (await dialogs.reportDamage()) app.quit();
  }, BACKUP_PERIOD_MS);
  app.once('will-quit', async (event) => {
    event.preventDefault();
    await backUp();
    saves.close();
    app.exit();
  });
}

async function openApp(settings: SettingsFile, dialogs: Dialogs, opened: OpenedFiles): Promise<void> {
  const saves = new Saves(dataFolder);
  if (!(await recoverSaves(saves, dialogs))) return app.quit();
  // Saves that cannot be written are no reason not to play: each write reports it, and tries again.
  await saves.prepare().catch((error) => log.warn('The saves are not ready:', error));
  backUpRegularly(saves, dialogs);

  servePage();
  const window = createWindow(dataFolder);
  answerCalls(window, {
    ...saveHandlers(saves),
    ...windowHandlers(window, saves, settings, dialogs, opened),
  });
  logPageErrors(window.webContents);
  offerFieldMenu(window, () => settings.current.language);
  guardClosing(
    window,
    () => saves.isRefusingWrites,
    () => dialogs.confirmQuitUnsaved(),
  );
  reloadAfterCrashes(window, () => dialogs.offerReload(logFolder));
  opened.on('added', () => {
    if (window.isDestroyed()) return;
    raiseWindow(window);
    window.webContents.send(OPENED_CHANNEL);
  });
  window.on('closed', () => app.quit());
  window.loadURL(HOME_ADDRESS).catch((error) => log.error('The page did not load:', error));
}

async function start(opened: OpenedFiles): Promise<void> {
  log.transports.file.resolvePathFn = () => join(logFolder, 'main.log');
  log.errorHandler.startCatching({ showDialog: false });
  lockDown();
  await app.whenReady();

  const settings = new SettingsFile(dataFolder, app.getPreferredSystemLanguages());
  const dialogs = new Dialogs(settings, new LastFolder(dataFolder));
  applySettings(settings.current);
  try {
    await openApp(settings, dialogs, opened);
  } catch (error) {
    log.error('The app did not start:', error);
    await dialogs.reportFailedStart(faultOf(error).detail);
    app.exit(1);
  }
}

const files = filesNamedIn(process.argv, app.isPackaged ? null : app.getAppPath());
// Not awaited: Electron is not ready until this module has finished loading.
if (claimDataFolder(dataFolder, launchData(files))) void start(new OpenedFiles(files));
else app.quit();
