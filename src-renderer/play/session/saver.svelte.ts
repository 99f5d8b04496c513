import type { GameUpdate, Gesture, NewGame } from '#worker/protocol/bridge.ts';
import { ask } from '#renderer/app/bridge.ts';
import { CommitQueue } from '#renderer/app/commit-queue.svelte.ts';
import type { OpenGame } from '../saves.ts';

/** A game as it stands, with all of its gestures. */
export type Snapshot = Omit<GameUpdate, 'id' | 'from'>;

/** Commits one game, sending only the gestures that the library does not have yet. */
export class Saver extends CommitQueue {
  /** Null until the game is in the library. */
  id: number | null;
  readonly isScratch: boolean;
  readonly #game: NewGame;
  readonly #snapshot: () => Snapshot;
  #stored: readonly Gesture[];

  constructor({ id, isScratch = false, ...game }: OpenGame, snapshot: () => Snapshot) {
    super();
    this.id = id;
    this.isScratch = isScratch;
    this.#game = game;
    this.#stored = game.gestures;
    this.#snapshot = snapshot;
  }

  save(): Promise<void> {
    return this.isScratch ? Promise.resolve() : this.enqueue(() => this.commit(() => this.#write()));
  }

  async #write(): Promise<void> {
    const id = (this.id ??= await ask('createGame', this.#game));
    const snapshot = this.#snapshot();
    const gestures = [...snapshot.gestures];
    const changed = gestures.findIndex((gesture, index) => gesture !== this.#stored[index]);
    const from = changed < 0 ? gestures.length : changed;
    await ask('saveProgress', { ...snapshot, id, from, gestures: gestures.slice(from) });
    this.#stored = gestures;
  }
}
