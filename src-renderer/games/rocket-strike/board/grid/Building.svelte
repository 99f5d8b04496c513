<script lang="ts">
  import type { Seat } from '#worker/core/game.ts';
  import { columnOf, rowOf } from '#worker/games/rocket-strike/rules/range/grid.ts';
  import type { Placement } from '#worker/games/rocket-strike/rules/range/layout.ts';
  import Glyph from '#renderer/games/rocket-strike/art/Glyph.svelte';
  import { objectIcons } from '#renderer/games/rocket-strike/art/icons.ts';
  import { CELL_SIZE, centreOf } from './geometry.ts';

  const INSET = 1.5;

  const {
    placement,
    owner,
    touching = false,
  }: { placement: Placement; owner: Seat; touching?: boolean } = $props();
  const { cells, size, vertical } = $derived(placement);
</script>

<g data-testid="object" aria-hidden="true">
  <rect
    class="outline"
    x={columnOf(cells[0]) * CELL_SIZE + INSET}
    y={rowOf(cells[0]) * CELL_SIZE + INSET}
    width={(vertical ? 1 : size) * CELL_SIZE - 2 * INSET}
    height={(vertical ? size : 1) * CELL_SIZE - 2 * INSET}
    rx="4"
    fill={touching ? 'var(--cargo)' : `var(--squad-${owner})`}
  />
  {#each cells as cell, index (index)}
    <g transform={centreOf(cell)}>
      {#if touching}
        <path d="M-9 0L0-9M-9 9L9-9M0 9L9 0" stroke="var(--on-cargo)" stroke-width="2.5" />
      {:else}
        <Glyph icon={objectIcons[size]} size={15} color="#ffffffd9" />
      {/if}
    </g>
  {/each}
</g>
