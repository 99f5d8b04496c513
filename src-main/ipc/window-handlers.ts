import { nativeTheme, type BrowserWindow } from 'electron';
import { writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import type { RestoreReport, Settings } from '#worker/protocol/bridge.ts';
import { displayLock } from '../desk/awake.ts';
import { printPage, writePdf } from '../desk/printing.ts';
import { PublicWindow } from '../desk/public-window.ts';
import { readDiagnostics } from '../diagnostics.ts';
import type { Dialogs } from '../dialogs.ts';
import { faultOf } from '../fault.ts';
import { exportLibrary, importLibrary } from '../library-file.ts';
import type { OpenedFiles } from '../opened-files.ts';
import { readRecordFile } from '../record-files.ts';
import type { Saves } from '../saves/saves.ts';
import type { SettingsFile } from '../settings.ts';
import { showMenuBar } from '../window/menu.ts';
import type { Handlers } from './dispatch.ts';

export type WindowHandlers = Pick<
  Handlers,
  | 'restoreBackup'
  | 'takeRestoreReport'
  | 'exportLibrary'
  | 'importLibrary'
  | 'readSettings'
  | 'writeSettings'
  | 'readDiagnostics'
  | 'openRecordFile'
  | 'takeOpenedFile'
  | 'saveRecordFile'
  | 'saveDesignFile'
  | 'saveWebPage'
  | 'postNotice'
  | 'openPublicWindow'
  | 'keepAwake'
  | 'printPage'
  | 'savePdf'
>;

/** Brings what the system draws into line with the settings. */
export function applySettings({ language, theme }: Settings): void {
  nativeTheme.themeSource = theme;
  showMenuBar(language);
}

/** The calls that need Electron. */
export function windowHandlers(
  window: BrowserWindow,
  saves: Saves,
  settings: SettingsFile,
  dialogs: Dialogs,
  opened: OpenedFiles,
): WindowHandlers {
  const page = window.webContents;
  const publicWindow = new PublicWindow(window);
  let restoreReport: RestoreReport | null = null;

  async function saveText(
    kind: 'record' | 'design' | 'page',
    suggestedName: string,
    text: string,
  ): Promise<boolean> {
    const path = await dialogs.chooseDestination(window, kind, suggestedName);
    if (path !== null) await writeFile(path, text, { flush: true });
    return path !== null;
  }

  return {
    async restoreBackup(name) {
      restoreReport = await saves.restore(name);
      // Whatever the page holds belongs to the saves that were replaced.
      page.reload();
    },
    takeRestoreReport() {
      const report = restoreReport;
      restoreReport = null;
      return report;
    },
    async exportLibrary() {
      // Swedish dates run year-month-day, so the files sort by age.
      const today = new Date().toLocaleDateString('sv');
      const path = await dialogs.chooseDestination(window, 'library', `Four Fronts ${today}`);
      return path === null ? null : exportLibrary(saves, path);
    },
    async importLibrary() {
      const path = await dialogs.chooseFile(window, 'library');
      return path === null ? null : importLibrary(saves, path);
    },
    readSettings: () => settings.current,
    writeSettings(next) {
      const { language, theme } = settings.current;
      if (next.language !== language || next.theme !== theme) applySettings(next);
      settings.write(next);
    },
    readDiagnostics,
    async openRecordFile() {
      const path = await dialogs.chooseFile(window, 'importable');
      return path === null ? null : readRecordFile(path);
    },
    async takeOpenedFile() {
      const path = opened.take();
      if (path === undefined) return null;
      return readRecordFile(path).catch((error: unknown) => ({
        name: basename(path),
        fault: faultOf(error),
      }));
    },
    saveRecordFile: (suggestedName, text) => saveText('record', suggestedName, text),
    saveDesignFile: (suggestedName, text) => saveText('design', suggestedName, text),
    saveWebPage: (suggestedName, text) => saveText('page', suggestedName, text),
    postNotice: (notice) => publicWindow.post(notice),
    openPublicWindow: () => publicWindow.open(),
    keepAwake: displayLock(),
    printPage: () => printPage(page),
    async savePdf(suggestedName) {
      const path = await dialogs.chooseDestination(window, 'pdf', suggestedName);
      if (path !== null) await writePdf(page, path);
      return path !== null;
    },
  };
}
