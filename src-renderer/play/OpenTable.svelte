<script lang="ts">
  import { untrack } from 'svelte';
  import { say } from '../app/language.ts';
  import { router } from '../app/router.svelte.ts';
  import { confirmation } from '../ui/confirmation.svelte.ts';
  import { Coach, setCoach } from './coach/coach.svelte.ts';
  import Handover from './Handover.svelte';
  import { setOccasion, type Occasion } from './occasion.ts';
  import { usePalette } from './palette.svelte.ts';
  import type { Table } from './table.svelte.ts';
  import { playWords } from './words.ts';

  const { table, occasion = {} }: { table: Table; occasion?: Occasion } = $props();

  setCoach(new Coach(untrack(() => table)));
  setOccasion(() => occasion);
  usePalette(() => table.game.id);

  async function mayLeave(open: Table): Promise<boolean> {
    await open.saver.idle;
    if (!open.saver.failure) return true;
    return confirmation.ask({
      title: say(playWords.leaveUnsaved),
      text: say(playWords.leaveUnsavedText),
      confirm: say(playWords.leave),
      dangerous: true,
    });
  }

  $effect(() => {
    const open = table;
    untrack(() => open.resume());
    if (open.saver.id === null) void open.saver.save();
    const unguard = router.guard(() => mayLeave(open));
    return () => {
      unguard();
      open.close();
    };
  });
</script>

<div
  data-testid="table"
  data-settled={table.isSettled}
  data-can-act={table.canAct}
  data-position={table.stage.position} data-nodes={table.computer.nodes}
>
  {#if table.handover !== null}
    <Handover {table} seat={table.handover} />
  {:else}
    {#key table.game.secrets && table.viewer}<table.front.Screen {table} />{/key}
  {/if}
</div>
