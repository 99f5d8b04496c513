<script lang="ts">
  import { say } from '../app/language.ts';
  import { router } from '../app/router.svelte.ts';
  import { usePalette } from '../play/palette.svelte.ts';
  import { confirmation } from '../ui/confirmation.svelte.ts';
  import type { Binder } from './binder.svelte.ts';
  import type { Desk } from './desk.ts';
  import { deskWords } from './words.ts';

  const { desk, binder }: { desk: Desk; binder: Binder } = $props();

  usePalette(() => desk.game);

  async function mayLeave(open: Binder): Promise<boolean> {
    await open.idle;
    if (!open.failure) return true;
    return confirmation.ask({
      title: say(deskWords.leaveUnsaved),
      text: say(deskWords.leaveUnsavedText),
      confirm: say(deskWords.leave),
      dangerous: true,
    });
  }

  $effect(() => {
    const open = binder;
    const unguard = router.guard(() => mayLeave(open));
    return () => {
      unguard();
      open.close();
    };
  });
</script>

<desk.Screen {binder} />
