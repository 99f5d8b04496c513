<script lang="ts">
  import type { Seat } from '#worker/core/game.ts';
  import { columnOf, rowOf } from '#worker/games/rocket-strike/rules/range/grid.ts';
  import type { Placement } from '#worker/games/rocket-strike/rules/range/layout.ts';
  import { RED } from '#worker/games/rocket-strike/rules/range/range.ts';
  import Glyph from '#renderer/games/rocket-strike/art/Glyph.svelte';
  import { objectIcons } from '#renderer/games/rocket-strike/art/icons.ts';
  import { CELL_SIZE, centreOf } from './geometry.ts';

  const INSET = 1.5;
  const RUINS = ['M-8 7V-6h3l1 4l3 1v4l4-1l2 2l3-1v4Z', 'M-8 7V2l4 1l2-3l2 2l2-5l2 1v-5h4V7Z'];

  const {
    placement,
    owner,
    touching = false,
    isRuin = false,
  }: { placement: Placement; owner: Seat; touching?: boolean; isRuin?: boolean } = $props();
  const { cells, size, vertical } = $derived(placement);
  const paint = $derived(isRuin ? 'var(--char)' : `var(--squad-${owner})`);
</script>

<g data-testid="object" aria-hidden="true">
  <rect
    class="outline"
    x={columnOf(cells[0]) * CELL_SIZE + INSET}
    y={rowOf(cells[0]) * CELL_SIZE + INSET}
    width={(vertical ? 1 : size) * CELL_SIZE - 2 * INSET}
    height={(vertical ? size : 1) * CELL_SIZE - 2 * INSET}
    rx={owner === RED ? 9 : 1}
    fill={touching ? 'var(--cargo)' : paint}
    stroke="var(--seat-{owner})"
    stroke-dasharray={isRuin ? '3 3' : undefined}
  />
  {#each cells as cell, index (index)}
    <g transform={centreOf(cell)}>
      {#if touching}
        <path d="M-9 0L0-9M-9 9L9-9M0 9L9 0" stroke="var(--on-cargo)" stroke-width="2.5" />
      {:else if isRuin}
        <path d={RUINS[index % RUINS.length]} fill="#8a8178" />
      {:else}
        <Glyph icon={objectIcons[size]} size={15} color="#ffffffd9" />
      {/if}
    </g>
  {/each}
</g>
