import { MediaQuery } from 'svelte/reactivity';
import type { Settings } from '#worker/protocol/bridge.ts';
import { ask } from './bridge.ts';
import { defaultWorkers } from './workers.ts';

export const SPEEDS = [0.5, 1, 2, 4];

class SettingsStore {
  current: Settings = $state.raw({
    language: 'en',
    theme: 'system',
    size: 1,
    sound: true,
    volume: 0.6,
    animation: true,
    speed: 1,
    workers: null,
    coach: 'gentle',
  });
  readonly #reducedMotion = new MediaQuery('prefers-reduced-motion: reduce');
  readonly #darkSystem = new MediaQuery('prefers-color-scheme: dark');

  /** What to multiply a duration by: 0 when nothing may move. CSS has it as `--tempo`. */
  get tempo(): number {
    return this.current.animation && !this.#reducedMotion.current ? 1 / this.current.speed : 0;
  }

  get isDark(): boolean {
    return this.current.theme === 'system' ? this.#darkSystem.current : this.current.theme === 'dark';
  }

  get workers(): number {
    return this.current.workers ?? defaultWorkers(navigator.hardwareConcurrency);
  }

  /** Keeps the defaults if the saves cannot be read: the window must still open to say so. */
  async load(): Promise<void> {
    this.current = await ask('readSettings').catch(() => this.current);
  }

  /** Takes effect at once, and rejects if it cannot be stored. */
  async change(changes: Partial<Settings>): Promise<void> {
    this.current = { ...this.current, ...changes };
    await ask('writeSettings', this.current);
  }
}

export const settings = new SettingsStore();
