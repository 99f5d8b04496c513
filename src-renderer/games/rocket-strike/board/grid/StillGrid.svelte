<script lang="ts">
  import type { Seat } from '#worker/core/game.ts';
  import type { Range } from '#worker/games/rocket-strike/rules/range/range.ts';
  import Buildings from './Buildings.svelte';
  import { cellStates, ruinsOn } from './cell-states.ts';
  import CellMark from './CellMark.svelte';
  import { centreOf } from './geometry.ts';
  import Paper from './Paper.svelte';

  /** A grid as a picture. With `showsLayout` it is the owner's plan, and otherwise the enemy's scope. */
  const {
    range,
    owner,
    showsLayout = false,
  }: { range: Range; owner: Seat; showsLayout?: boolean } = $props();
  const ruins = $derived(showsLayout ? ruinsOn(range, owner) : []);
</script>

<Paper look={showsLayout ? 'plan' : 'scope'} aria-hidden="true">
  {#if showsLayout}<Buildings {range} {owner} />{/if}
  {#each cellStates(range, owner, !showsLayout) as state, cell (cell)}
    {#if state !== 'unknown'}<g transform={centreOf(cell)}>
        <CellMark {state} isRuin={ruins.includes(cell)} />
      </g>{/if}
  {/each}
</Paper>
