<script lang="ts">
  import { useLeaveGuard } from '#renderer/app/leave-guard.svelte.ts';
  import { usePalette } from '#renderer/play/palette.svelte.ts';
  import type { Desk } from './desk.ts';
  import type { OpenBook } from './open-book.svelte.ts';
  import { deskWords } from './words.ts';

  const { desk, openBook }: { desk: Desk; openBook: OpenBook } = $props();

  usePalette(() => desk.game);
  useLeaveGuard(() => openBook, deskWords.leaveUnsavedText);
</script>

<desk.Screen {openBook} />
