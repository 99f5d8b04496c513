import { app, dialog, type BrowserWindow, type FileFilter } from 'electron';
import { join } from 'node:path';
import { formatPhrase, type Language, type Phrase, type Values } from '../src-worker/rules/phrase.ts';
import type { Backup } from './bridge.ts';
import { safeFileName } from './record-files.ts';
import type { SettingsFile } from './settings.ts';
import { dialogWords, menuWords } from './words.ts';

/** The first extension of each kind is the one that is written. */
const fileKinds = {
  record: { name: dialogWords.records, extensions: ['ffr', 'txt'] },
  pdf: { name: dialogWords.pdf, extensions: ['pdf'] },
  any: { name: dialogWords.allFiles, extensions: ['*'] },
};

interface Loss {
  /** Where the damaged file went, or null if there was no file. */
  readonly aside: string | null;
  /** How many of its games could still be read. */
  readonly rescued: number;
  readonly backup: Backup | null;
}

/** The system's own dialogs, in the player's language. */
export class Dialogs {
  readonly #settings: SettingsFile;

  constructor(settings: SettingsFile) {
    this.#settings = settings;
  }

  get #language(): Language {
    return this.#settings.current.language;
  }

  #filter(kind: keyof typeof fileKinds): FileFilter {
    return { ...fileKinds[kind], name: fileKinds[kind].name[this.#language] };
  }

  async chooseRecord(window: BrowserWindow): Promise<string | null> {
    const filters = [this.#filter('record'), this.#filter('any')];
    const { canceled, filePaths } = await dialog.showOpenDialog(window, {
      filters,
      properties: ['openFile'],
    });
    return canceled ? null : filePaths[0];
  }

  async chooseDestination(
    window: BrowserWindow,
    kind: 'record' | 'pdf',
    suggestedName: string,
  ): Promise<string | null> {
    const filter = this.#filter(kind);
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      defaultPath: join(app.getPath('documents'), safeFileName(suggestedName, filter.extensions[0])),
      filters: [filter],
    });
    return canceled ? null : filePath;
  }

  async refuseNewerSaves(path: string): Promise<void> {
    await this.#ask(dialogWords.newer, formatPhrase(this.#language, dialogWords.newerDetail, { path }), []);
  }

  async reportFailedStart(detail: string): Promise<void> {
    await this.#ask(dialogWords.cannotStart, detail, []);
  }

  async offerBackup({ aside, rescued, backup }: Loss): Promise<'restore' | 'carry-on' | 'quit'> {
    const say = (phrase: Phrase, values: Values): string => formatPhrase(this.#language, phrase, values);
    const sentences = [
      aside && say(dialogWords.setAside, { path: aside }),
      rescued && say(dialogWords.rescued, { rescued }),
      say(backup ? dialogWords.backupOffer : dialogWords.noBackup, { ...backup }),
    ];
    const message = aside ? dialogWords.damaged : dialogWords.missing;
    const choices = backup ? [dialogWords.restore, dialogWords.withoutBackup] : [dialogWords.carryOn];
    const chosen = await this.#ask(message, sentences.filter(Boolean).join('\n\n'), choices);
    if (chosen === null) return 'quit';
    return chosen === dialogWords.restore ? 'restore' : 'carry-on';
  }

  async offerReload(logFolder: string): Promise<boolean> {
    const detail = formatPhrase(this.#language, dialogWords.crashingDetail, { path: logFolder });
    return (await this.#ask(dialogWords.crashing, detail, [dialogWords.tryAgain])) !== null;
  }

  async confirmQuitUnsaved(): Promise<boolean> {
    const detail = dialogWords.unsavedDetail[this.#language];
    return (await this.#ask(dialogWords.unsaved, detail, [dialogWords.stay], 0)) === null;
  }

  /** Adds Quit to the choices. Null if the player takes it. Closing the dialog takes choice `cancelId`. */
  async #ask(
    message: Phrase,
    detail: string,
    choices: readonly Phrase[],
    cancelId = choices.length,
  ): Promise<Phrase | null> {
    const { response } = await dialog.showMessageBox({
      type: 'warning',
      title: app.name,
      message: message[this.#language],
      detail,
      buttons: [...choices, menuWords.quit].map((choice) => choice[this.#language]),
      defaultId: 0,
      cancelId,
      noLink: true,
    });
    return choices[response] ?? null;
  }
}
