<script lang="ts">
  import { untrack } from 'svelte';
  import { attempt } from '#renderer/app/faults.ts';
  import { useLeaveGuard } from '#renderer/app/leave-guard.svelte.ts';
  import { useMenu } from '#renderer/app/menu.svelte.ts';
  import { Coach, setCoach } from '../coach/coach.svelte.ts';
  import { exportRecord } from '../export.ts';
  import { usePalette } from '../palette.svelte.ts';
  import { setSession } from '../session/context.ts';
  import type { Table } from '../session/game-session.svelte.ts';
  import { playWords } from '../words.ts';
  import Handover from './Handover.svelte';
  import NotSaved from './NotSaved.svelte';
  import { setOccasion, type Occasion } from './slots.ts';

  const { table, occasion = {} }: { table: Table; occasion?: Occasion } = $props();

  setSession(untrack(() => table));
  setCoach(new Coach(untrack(() => table)));
  setOccasion(() => occasion);
  usePalette(() => table.game.id);
  useMenu({
    export: () => attempt(() => exportRecord({ match: table.match, title: table.stored.saved.title }, table.stored.saved)),
  });
  useLeaveGuard(() => table.stored.saver, playWords.leaveUnsavedText);

  $effect(() => {
    const open = table;
    untrack(() => open.flow.resume());
    if (open.stored.saver.id === null) void open.stored.saver.save();
    return () => open.flow.interrupt();
  });
</script>

<div
  data-testid="table"
  data-settled={table.flow.isSettled}
  data-can-act={table.flow.canAct}
  data-position={table.stage.position}
  data-nodes={table.computer.nodes}
>
  {#if table.flow.handover !== null}
    <Handover
      front={table.front}
      seat={table.flow.handover}
      turn={table.game.turn(table.stage.view)}
      onconfirm={() => table.flow.confirmHandover()}
    >
      <NotSaved {table} />
    </Handover>
  {:else}
    {#key table.game.secrets && table.stage.viewer}<table.front.Screen table={table.screen} />{/key}
  {/if}
</div>
