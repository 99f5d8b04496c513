import type { Phrase } from '../../src-worker/rules/phrase.ts';
import { confirmation } from '../ui/confirmation.svelte.ts';
import { say } from './language.ts';
import { router } from './router.svelte.ts';
import { common } from './words.ts';

const RETRY_MILLISECONDS = 5000;

/** Commits the changes of one open thing in order. After a failure it tries again until all is stored. */
export abstract class Keeper {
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

/** While the calling component lives, leaving with something unsaved asks first. `warning` says what is at stake. */
export function useKeeper(keeper: () => Keeper, warning: Phrase): void {
  $effect(() => {
    const open = keeper();
    const unguard = router.guard(async () => {
      await open.idle;
      const question = { title: say(common.leaveUnsaved), text: say(warning), confirm: say(common.leave) };
      return !open.failure || confirmation.ask({ ...question, dangerous: true });
    });
    return () => {
      unguard();
      open.close();
    };
  });
}
