<script lang="ts">
  import type { Journal } from '#worker/games/rocket-strike/referee/journal.ts';
  import { say } from '#renderer/app/language.ts';
  import { router } from '#renderer/app/router.svelte.ts';
  import type { OpenBook } from '#renderer/desk/open-book.svelte.ts';
  import { toasts, type Toast } from '#renderer/ui/toasts.svelte.ts';
  import { EventSession, GAME } from './event-session.svelte.ts';
  import { useWatch } from './watch.svelte.ts';
  import { words } from './words/desk.ts';

  /** An event under way while another screen is on show. */
  const { openBook }: { openBook: OpenBook<Journal> } = $props();
  const session = $derived(new EventSession(openBook));
  /** Only the latest is on show, and none follows the organiser to the desk, to cover the entry line. */
  let notice: Toast | undefined;

  function withdraw(): void {
    if (notice) toasts.dismiss(notice);
  }

  function announce(text: string): void {
    const { key, title } = openBook;
    withdraw();
    notice = {
      text: `${title}: ${text}`,
      action: { label: say(words.toDesk), run: () => router.go('desk', GAME, key) },
    };
    toasts.show(notice);
  }

  useWatch(() => session, announce);
  $effect(() => {
    const watched = openBook;
    return () => {
      watched.close();
      // A teardown reads the toasts as they were before the change that caused it.
      queueMicrotask(withdraw);
    };
  });
</script>
