import { app } from 'electron';
import { EventEmitter } from 'node:events';
import { resolve } from 'node:path';
import * as v from 'valibot';

/** The files among a launch's arguments. An unpackaged app is itself an argument, and they follow it. */
export function filesNamedIn(values: readonly string[], appPath: string | null): string[] {
  const start = appPath === null ? 0 : values.findIndex((value) => resolve(value) === resolve(appPath));
  const given = start < 0 ? [] : values.slice(start + 1);
  return given.filter((value) => !value.startsWith('-')).map((value) => resolve(value));
}

/** Files that the system or a later launch has asked the app to open. They wait here until the page takes them. */
export class OpenedFiles extends EventEmitter<{ added: [] }> {
  readonly #paths: string[];

  /** Make it before the app is ready, which is when macOS sends the file that started it. */
  constructor(paths: readonly string[]) {
    super();
    this.#paths = [...paths];
    app.on('open-file', (event, path) => {
      event.preventDefault();
      this.#add([path]);
    });
    // Chromium reorders a second launch's arguments, so that launch sends its files as data.
    app.on('second-instance', (_event, _values, _folder, data) =>
      this.#add(v.is(v.array(v.string()), data) ? data : []),
    );
  }

  take(): string | undefined {
    return this.#paths.shift();
  }

  #add(paths: readonly string[]): void {
    this.#paths.push(...paths);
    this.emit('added');
  }
}
