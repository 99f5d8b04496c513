import { join } from 'node:path';
import * as v from 'valibot';
import type { Settings } from '#worker/protocol/bridge.ts';
import { readFields, replaceFile } from './files.ts';
import { settingsSchema } from './ipc/schemas.ts';

/** `systemLanguages` are tags such as `ru-RU`, the most preferred first. */
function defaultSettings(systemLanguages: readonly string[]): Settings {
  const spoken = systemLanguages.find((tag) => /^(en|ru)(?![a-z])/.test(tag));
  const language = spoken?.startsWith('ru') ? 'ru' : 'en';
  return {
    language,
    theme: 'system',
    size: 1,
    sound: true,
    volume: 0.6,
    animation: true,
    speed: 1,
    workers: null,
    coach: 'gentle',
  };
}

/** Kept apart from the database, so that trouble with the saves is told in the player's language. */
export class SettingsFile {
  readonly #path: string;
  #current: Settings;

  constructor(folder: string, systemLanguages: readonly string[]) {
    this.#path = join(folder, 'settings.json');
    const stored = readFields(this.#path);
    const valid = Object.entries(settingsSchema.entries)
      .filter(([key, schema]) => v.is(schema, stored[key]))
      .map(([key]) => [key, stored[key]]);
    this.#current = { ...defaultSettings(systemLanguages), ...Object.fromEntries(valid) };
  }

  get current(): Settings {
    return this.#current;
  }

  /** The settings hold until the app quits even if this throws. */
  write(settings: Settings): void {
    this.#current = settings;
    replaceFile(this.#path, `${JSON.stringify(settings, null, 2)}\n`);
  }
}
