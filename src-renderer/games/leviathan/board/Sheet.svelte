<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Grid } from '#worker/games/leviathan/rules/grid.ts';
  import { CELL, marginOf } from './geometry.ts';

  /** The largest square of paper that fits, with the map's letters and numbers. */
  interface Props {
    grid: Grid;
    /** In the map's own units, as are the `cells` that lie over it. */
    picture: Snippet;
    cells: Snippet;
    /** In a box as large as the cells. */
    tips?: Snippet;
  }

  const { grid, picture, cells, tips }: Props = $props();
  const margin = $derived(marginOf(grid.side));
  const extent = $derived(grid.side * CELL + 2 * margin);
</script>

<div class="frame">
  <div class="sheet" data-testid="map">
    <svg viewBox="{-margin} {-margin} {extent} {extent}">
      <g class="picture" aria-hidden="true">
        <g class="labels" font-size={margin * 0.44}>
          {#each grid.cells.slice(0, grid.side) as line (line)}
            <text x={(line + 0.5) * CELL} y={-margin / 2}>{grid.name(line)[0]}</text>
            <text x={-margin / 2} y={(line + 0.5) * CELL}>{line + 1}</text>
          {/each}
        </g>
        {@render picture()}
      </g>
      {@render cells()}
    </svg>
    <div class="tips" style:inset="{(margin / extent) * 100}%">
      {@render tips?.()}
    </div>
  </div>
</div>

<style>
  .frame {
    display: grid;
    place-items: center;
    container-type: size;
  }
  .sheet {
    position: relative;
    width: 100cqmin;
    height: 100cqmin;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--paper);
  }
  svg {
    display: block;
  }
  .picture,
  .tips {
    pointer-events: none;
  }
  .tips {
    position: absolute;
  }
  .labels {
    fill: var(--muted);
    font-weight: 600;
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
