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

const launchSchema = v.object({ files: v.pipe(v.string(), v.base64()) });

/** What a second launch tells the first. On Linux a Cyrillic string is damaged on the way, and the first is then killed. */
export function launchData(files: readonly string[]): v.InferOutput<typeof launchSchema> {
  return { files: Buffer.from(files.join('\0')).toString('base64') };
}

function filesIn(data: unknown): string[] {
  return v.is(launchSchema, data)
    ? Buffer.from(data.files, 'base64').toString().split('\0').filter(Boolean)
    : [];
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
    app.on('second-instance', (_event, _values, _folder, data) => this.#add(filesIn(data)));
  }

  take(): string | undefined {
    return this.#paths.shift();
  }

  #add(paths: readonly string[]): void {
    this.#paths.push(...paths);
    this.emit('added');
  }
}
