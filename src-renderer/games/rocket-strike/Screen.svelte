<script lang="ts">
  import Battle from './Battle.svelte';
  import type { RocketTable } from './commander.svelte.ts';
  import Hiding from './Hiding.svelte';

  const { table }: { table: RocketTable } = $props();
  // A replay passes through the hiding too, and must show what was hidden, not a fresh draft.
  const isLive = $derived(table.canAct || table.isComputerThinking);
  const isHiding = $derived(isLive && table.view.phase === 'hiding' && table.view.side === table.viewer);
</script>

{#if isHiding}<Hiding {table} />{:else}<Battle {table} />{/if}
