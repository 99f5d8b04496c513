import type { Phrase } from '#worker/core/phrase.ts';
import { confirmation } from '#renderer/ui/confirmation.svelte.ts';
import type { CommitQueue } from './commit-queue.svelte.ts';
import { say } from './language.ts';
import { router } from './router.svelte.ts';
import { common } from './words.ts';

/** Leaving with something unsaved asks first, with `warning`. The queue closes with the calling component. */
export function useLeaveGuard(queue: () => CommitQueue, warning: Phrase): void {
  $effect(() => {
    const open = queue();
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
