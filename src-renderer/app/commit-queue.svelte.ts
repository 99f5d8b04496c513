const RETRY_MILLISECONDS = 5000;

/** Commits the changes of one open thing in order. After a failure it tries again until all is stored. */
export abstract class CommitQueue {
  /** Why the last commit failed; null while all is stored. */
  failure: unknown = $state.raw(null);
  #queue: Promise<void> = Promise.resolve();
  #retry: ReturnType<typeof setTimeout> | undefined;

  /** Commits all that is unsaved. */
  abstract save(): Promise<void>;

  /** Resolves, and never rejects, once every commit asked for so far has succeeded or failed. */
  get idle(): Promise<void> {
    return this.#queue;
  }

  /** Stops trying, so that what was left cannot overwrite the same thing opened anew. */
  close(): void {
    void this.#queue.then(() => clearTimeout(this.#retry));
  }

  protected enqueue(work: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** Never rejects: a failure is kept in `failure`. */
  protected async commit(write: () => Promise<unknown>): Promise<void> {
    clearTimeout(this.#retry);
    try {
      await write();
      this.failure = null;
    } catch (error) {
      this.failure = error;
      this.#retry = setTimeout(() => void this.save(), RETRY_MILLISECONDS);
    }
  }
}
