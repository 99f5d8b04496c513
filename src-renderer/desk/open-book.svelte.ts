import type { Json } from '#worker/protocol/bridge.ts';
import { ask } from '#renderer/app/bridge.ts';
import { CommitQueue } from '#renderer/app/commit-queue.svelte.ts';
import { documentOf, type Format, type Volume } from './storage.ts';

/** An open book. Each change is committed before it is shown and before the next is taken. */
export class OpenBook<Book extends Json = Json> extends CommitQueue {
  #volume: Volume<Book>;
  readonly #format: Format<Book>;

  constructor(format: Format<Book>, volume: Volume<Book>) {
    super();
    this.#format = format;
    this.#volume = $state.raw(volume);
  }

  get key(): string {
    return this.#volume.key;
  }

  get title(): string {
    return this.#volume.title;
  }

  get book(): Book {
    return this.#volume.book;
  }

  /** A change that cannot be stored still takes effect, since the game goes on, and is tried until it is. */
  change(update: (book: Book) => Book): Promise<void> {
    return this.enqueue(async () => {
      const volume = { ...this.#volume, book: update(this.book) };
      await this.commit(() => ask('writeDocument', documentOf(this.#format, volume)));
      this.#volume = volume;
    });
  }

  save(): Promise<void> {
    return this.change((book) => book);
  }
}
