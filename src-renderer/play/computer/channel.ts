import { wrap, type Remote } from 'comlink';
import type { WorkerCalls } from '#worker/protocol/search.ts';

/** Calls are made to last some 20 ms, so a silence this long means that the worker is dead or hung. */
const PATIENCE_MILLISECONDS = 8000;
const LONG_PATIENCE_MILLISECONDS = 120_000;

/** One worker. A comlink call to a dead worker never settles, so every call here is raced against that. */
export class Channel {
  readonly #worker: Worker;
  readonly #searchWorker: Remote<WorkerCalls>;
  readonly #waiting = new Set<(reason: Error) => void>();
  #failure: Error | undefined;

  constructor(index: number, size: number) {
    this.#worker = new Worker(new URL('../../../src-worker/index.ts', import.meta.url), {
      type: 'module',
      name: `${index}/${size}`,
    });
    this.#searchWorker = wrap<WorkerCalls>(this.#worker);
    this.#worker.addEventListener('error', (event) => {
      event.preventDefault();
      this.close(new Error(event.message || 'The search worker did not load.'));
    });
  }

  get isAlive(): boolean {
    return this.#failure === undefined;
  }

  call<Result>(
    work: (searchWorker: Remote<WorkerCalls>) => Promise<Result>,
    patience = PATIENCE_MILLISECONDS,
  ): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.#failure) return reject(this.#failure);
      const watchdog = setTimeout(() => this.close(new Error('The search worker hung.')), patience);
      this.#waiting.add(reject);
      void work(this.#searchWorker)
        .then(resolve, reject)
        .finally(() => {
          clearTimeout(watchdog);
          this.#waiting.delete(reject);
        });
    });
  }

  /** For work that is not cut into slices: it may take long, so a cancel ends the worker, and the pool starts another. */
  async callAtLength<Result>(
    work: (searchWorker: Remote<WorkerCalls>) => Promise<Result>,
    signal: AbortSignal,
  ): Promise<Result> {
    const cancel = (): void => this.close(new Error('The work was cancelled.'));
    signal.addEventListener('abort', cancel);
    try {
      return await this.call(work, LONG_PATIENCE_MILLISECONDS);
    } finally {
      signal.removeEventListener('abort', cancel);
    }
  }

  close(reason: Error): void {
    this.#failure ??= reason;
    this.#worker.terminate();
    for (const reject of this.#waiting) reject(reason);
  }
}
