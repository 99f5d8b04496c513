import type { Gesture, NewGame, Progress } from '../../src-main/bridge.ts';
import { ask } from '../app/bridge.ts';
import type { OpenGame } from './saves.ts';

/** A game as it stands, with all of its gestures. */
export type Snapshot = Omit<Progress, 'id' | 'from'>;

const RETRY_MILLISECONDS = 5000;

/** Commits one game's changes in order. After a failure it keeps what is unsaved, and tries until it is stored. */
export class Saver {
  /** Why the last commit failed; null while all is stored. */
  failure: unknown = $state.raw(null);
  /** Null until the game is in the library. */
  id: number | null;
  readonly #game: NewGame;
  readonly #snapshot: () => Snapshot;
  #stored: readonly Gesture[];
  #queue: Promise<void> = Promise.resolve();
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor({ id, ...game }: OpenGame, snapshot: () => Snapshot) {
    this.id = id;
    this.#game = game;
    this.#stored = game.gestures;
    this.#snapshot = snapshot;
  }

  /** Resolves, and never rejects, once every commit asked for so far has succeeded or failed. */
  get idle(): Promise<void> {
    return this.#queue;
  }

  save(): Promise<void> {
    return (this.#queue = this.#queue.then(() => this.#commit()));
  }

  /** Stops trying, so that a table that was left cannot overwrite the same game opened anew. */
  close(): void {
    void this.#queue.then(() => clearTimeout(this.#retry));
  }

  async #commit(): Promise<void> {
    clearTimeout(this.#retry);
    try {
      const id = (this.id ??= await ask('createGame', this.#game));
      const snapshot = this.#snapshot();
      const gestures = [...snapshot.gestures];
      const changed = gestures.findIndex((gesture, index) => gesture !== this.#stored[index]);
      const from = changed < 0 ? gestures.length : changed;
      await ask('saveProgress', { ...snapshot, id, from, gestures: gestures.slice(from) });
      this.#stored = gestures;
      this.failure = null;
    } catch (error) {
      this.failure = error;
      this.#retry = setTimeout(() => void this.save(), RETRY_MILLISECONDS);
    }
  }
}
