import type { Json } from '../../src-main/bridge.ts';
import { ask } from '../app/bridge.ts';
import { documentOf, type Format, type Volume } from './storage.ts';

const RETRY_MILLISECONDS = 5000;

/** An open book. Each change is committed before it is shown and before the next is taken. */
export class Binder<Book extends Json = Json> {
  /** Why the last commit failed; null while all is stored. */
  failure: unknown = $state.raw(null);
  #volume: Volume<Book>;
  readonly #format: Format<Book>;
  #queue: Promise<void> = Promise.resolve();
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(format: Format<Book>, volume: Volume<Book>) {
    this.#format = format;
    this.#volume = $state.raw(volume);
  }

  get title(): string {
    return this.#volume.title;
  }

  get book(): Book {
    return this.#volume.book;
  }

  /** Resolves, and never rejects, once every change asked for so far is stored or has failed to be. */
  get idle(): Promise<void> {
    return this.#queue;
  }

  /** A change that cannot be stored still takes effect, since the game goes on, and is tried until it is. */
  change(update: (book: Book) => Book): Promise<void> {
    const done = this.#queue.then(() => this.#commit({ ...this.#volume, book: update(this.book) }));
    this.#queue = done.catch(() => {});
    return done;
  }

  save(): Promise<void> {
    return this.change((book) => book);
  }

  /** Stops trying, so that a book that was left cannot overwrite the same one opened anew. */
  close(): void {
    void this.#queue.then(() => clearTimeout(this.#retry));
  }

  async #commit(volume: Volume<Book>): Promise<void> {
    clearTimeout(this.#retry);
    try {
      await ask('writeDocument', documentOf(this.#format, volume));
      this.failure = null;
    } catch (error) {
      this.failure = error;
      this.#retry = setTimeout(() => void this.save(), RETRY_MILLISECONDS);
    }
    this.#volume = volume;
  }
}
