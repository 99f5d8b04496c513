<script lang="ts">
  import { useLeaveGuard } from '#renderer/app/leave-guard.svelte.ts';
  import { usePalette } from '#renderer/play/palette.svelte.ts';
  import type { Binder } from './binder.svelte.ts';
  import type { Desk } from './desk.ts';
  import { deskWords } from './words.ts';

  const { desk, binder }: { desk: Desk; binder: Binder } = $props();

  usePalette(() => desk.game);
  useLeaveGuard(() => binder, deskWords.leaveUnsavedText);
</script>

<desk.Screen {binder} />
