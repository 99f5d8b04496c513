import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readFields, replaceFile } from './files.ts';

/** Where the player last opened or wrote a file, which is where the next file dialog opens. */
export class LastFolder {
  readonly #file: string;
  #folder: unknown;

  constructor(dataFolder: string) {
    this.#file = join(dataFolder, 'last-folder.json');
    this.#folder = readFields(this.#file).folder;
  }

  /** Null before the first file, and if the folder has gone. */
  get path(): string | null {
    return typeof this.#folder === 'string' && existsSync(this.#folder) ? this.#folder : null;
  }

  remember(chosenFile: string): void {
    this.#folder = dirname(chosenFile);
    try {
      replaceFile(this.#file, JSON.stringify({ folder: this.#folder }));
    } catch {
      // An export is the way out when the data folder cannot be written to, so it must go on.
    }
  }
}
