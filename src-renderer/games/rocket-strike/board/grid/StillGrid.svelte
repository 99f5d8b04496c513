<script lang="ts">
  import type { Seat } from '#worker/core/game.ts';
  import { layoutOf, type Range } from '#worker/games/rocket-strike/rules/range/range.ts';
  import Building from './Building.svelte';
  import { cellStates } from './cell-states.ts';
  import CellMark from './CellMark.svelte';
  import { centreOf } from './geometry.ts';
  import Paper from './Paper.svelte';

  /** A grid as a picture. With `showsLayout` it is the owner's plan, and otherwise the enemy's scope. */
  const {
    range,
    owner,
    showsLayout = false,
  }: { range: Range; owner: Seat; showsLayout?: boolean } = $props();
</script>

<Paper look={showsLayout ? 'plan' : 'scope'} aria-hidden="true">
  {#each showsLayout ? layoutOf(range, owner) : [] as placement (placement.index)}<Building
      {placement}
      {owner}
    />{/each}
  {#each cellStates(range, owner, !showsLayout) as state, cell (cell)}
    {#if state !== 'unknown'}<g transform={centreOf(cell)}><CellMark {state} /></g>{/if}
  {/each}
</Paper>
