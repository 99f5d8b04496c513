<script lang="ts">
  import { untrack } from 'svelte';
  import { attempt } from '../app/faults.ts';
  import { useLeaveGuard } from '../app/leave-guard.svelte.ts';
  import { useMenu } from '../app/menu.svelte.ts';
  import { Coach, setCoach } from './coach/coach.svelte.ts';
  import { exportRecord } from './export.ts';
  import Handover from './Handover.svelte';
  import NotSaved from './NotSaved.svelte';
  import { setOccasion, type Occasion } from './occasion.ts';
  import { usePalette } from './palette.svelte.ts';
  import type { Table } from './table.svelte.ts';
  import { playWords } from './words.ts';

  const { table, occasion = {} }: { table: Table; occasion?: Occasion } = $props();

  setCoach(new Coach(untrack(() => table)));
  setOccasion(() => occasion);
  usePalette(() => table.game.id);
  useMenu({
    export: () => attempt(() => exportRecord({ match: table.match, title: table.saved.title }, table.saved)),
  });
  useLeaveGuard(() => table.saver, playWords.leaveUnsavedText);

  $effect(() => {
    const open = table;
    untrack(() => open.resume());
    if (open.saver.id === null) void open.saver.save();
    return () => open.interrupt();
  });
</script>

<div
  data-testid="table"
  data-settled={table.isSettled}
  data-can-act={table.canAct}
  data-position={table.stage.position}
  data-nodes={table.computer.nodes}
>
  {#if table.handover !== null}
    <Handover
      front={table.front}
      seat={table.handover}
      turn={table.game.turn(table.view)}
      onconfirm={() => table.confirmHandover()}
    >
      <NotSaved {table} />
    </Handover>
  {:else}
    {#key table.game.secrets && table.viewer}<table.front.Screen {table} />{/key}
  {/if}
</div>
