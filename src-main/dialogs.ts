import { app, dialog, type BrowserWindow, type FileFilter } from 'electron';
import { join } from 'node:path';
import { formatPhrase, type Language, type Phrase, type Values } from '#worker/core/phrase.ts';
import type { Backup } from '#worker/protocol/bridge.ts';
import type { LastFolder } from './last-folder.ts';
import { safeFileName } from './record-files.ts';
import type { SettingsFile } from './settings.ts';
import { dialogWords, menuWords } from './words.ts';

/** The first extension of each kind is the one that is written. */
const fileKinds = {
  record: { name: dialogWords.records, extensions: ['ffr', 'txt'] },
  design: { name: dialogWords.designs, extensions: ['ffw', 'json'] },
  importable: { name: dialogWords.importable, extensions: ['ffr', 'ffw', 'txt', 'json'] },
  library: { name: dialogWords.libraries, extensions: ['ffl'] },
  pdf: { name: dialogWords.pdf, extensions: ['pdf'] },
  page: { name: dialogWords.pages, extensions: ['html'] },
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
  readonly #lastFolder: LastFolder;

  constructor(settings: SettingsFile, lastFolder: LastFolder) {
    this.#settings = settings;
    this.#lastFolder = lastFolder;
  }

  get #folder(): string {
    return this.#lastFolder.path ?? app.getPath('documents');
  }

  get #language(): Language {
    return this.#settings.current.language;
  }

  #filter(kind: keyof typeof fileKinds): FileFilter {
    return { ...fileKinds[kind], name: fileKinds[kind].name[this.#language] };
  }

  async chooseFile(window: BrowserWindow, kind: 'importable' | 'library'): Promise<string | null> {
    const { canceled, filePaths } = await dialog.showOpenDialog(window, {
      defaultPath: this.#folder,
      filters: [this.#filter(kind), this.#filter('any')],
      properties: ['openFile'],
    });
    if (canceled) return null;
    this.#lastFolder.remember(filePaths[0]);
    return filePaths[0];
  }

  async chooseDestination(
    window: BrowserWindow,
    kind: 'record' | 'design' | 'library' | 'pdf' | 'page',
    suggestedName: string,
  ): Promise<string | null> {
    const filter = this.#filter(kind);
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      defaultPath: join(this.#folder, safeFileName(suggestedName, filter.extensions[0])),
      filters: [filter],
    });
    if (canceled) return null;
    this.#lastFolder.remember(filePath);
    return filePath;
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
      backup
        ? say(dialogWords.backupOffer, { madeAt: backup.madeAt, games: backup.games })
        : say(dialogWords.noBackup, {}),
    ];
    const message = aside ? dialogWords.damaged : dialogWords.missing;
    const choices = backup ? [dialogWords.restore, dialogWords.withoutBackup] : [dialogWords.carryOn];
    const chosen = await this.#ask(message, sentences.filter(Boolean).join('\n\n'), choices);
    if (chosen === null) return 'quit';
    return chosen === dialogWords.restore ? 'restore' : 'carry-on';
  }

  /** True if the player quits, so that the next start can mend the saves. */
  async reportDamage(): Promise<boolean> {
    const detail = dialogWords.damagedDetail[this.#language];
    return (await this.#ask(dialogWords.damaged, detail, [dialogWords.carryOn], 0)) === null;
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
