<script lang="ts">
  import Battle from './Battle.svelte';
  import type { RocketTable } from './commander.svelte.ts';
  import Hiding from './Hiding.svelte';

  const { table }: { table: RocketTable } = $props();
  const isHiding = $derived(table.view.phase === 'hiding' && table.view.side === table.viewer);
</script>

{#if isHiding}<Hiding {table} />{:else}<Battle {table} />{/if}
