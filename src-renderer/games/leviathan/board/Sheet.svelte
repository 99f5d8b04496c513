<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Grid } from '#worker/games/leviathan/rules/grid.ts';
  import { getGround } from '#renderer/play/ground/context.ts';
  import { CELL, labelRoomOf, sceneryRoomOf } from './geometry.ts';
  import Land from './ground/Land.svelte';
  import { sceneryOf, schemeOf } from './ground/places.ts';

  /** The largest square map that fits, with its letters and numbers. A mission's place fills the rest of the box. */
  interface Props {
    grid: Grid;
    /** In the map's own units, as are the `cells` that lie over it. */
    picture: Snippet;
    cells: Snippet;
    /** In a box as large as the cells. */
    tips?: Snippet;
  }

  const { grid, picture, cells, tips }: Props = $props();
  const ground = getGround();
  const isScenic = $derived(sceneryOf(ground()) !== null);
  const labelRoom = $derived(labelRoomOf(grid.side));
  const margin = $derived(isScenic ? sceneryRoomOf(grid.side) : labelRoom);
  const extent = $derived(grid.side * CELL + 2 * margin);
  const viewBox = $derived(`${-margin} ${-margin} ${extent} ${extent}`);
</script>

<div class={['frame', { scenic: isScenic }]}>
  <svg class="land" {viewBox} style:color-scheme={schemeOf(ground())} aria-hidden="true">
    <Land side={grid.side} />
  </svg>
  <div class="sheet" data-testid="map">
    <svg {viewBox} style:color-scheme={schemeOf(ground())}>
      <g class="picture" aria-hidden="true">
        <g class="labels" font-size={labelRoom * (isScenic ? 0.52 : 0.44)} stroke-width={labelRoom * 0.14}>
          {#each grid.cells.slice(0, grid.side) as line (line)}
            <text x={(line + 0.5) * CELL} y={-labelRoom / 2}>{grid.name(line)[0]}</text>
            <text x={-labelRoom / 2} y={(line + 0.5) * CELL}>{line + 1}</text>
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
    position: relative;
    display: grid;
    place-items: center;
    container-type: size;
  }
  .land,
  .sheet {
    width: 100cqmin;
    height: 100cqmin;
    border: 1px solid transparent;
  }
  .land {
    position: absolute;
    border-color: var(--line);
    border-radius: var(--radius-large);
    background: var(--paper);
  }
  /* A layer of its own, so that what moves over the scenery does not have it painted again. */
  .scenic .land {
    width: 100%;
    height: 100%;
    will-change: transform;
  }
  .sheet {
    position: relative;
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
  .scenic .labels {
    fill: var(--text);
    stroke: var(--paper);
    stroke-linejoin: round;
    paint-order: stroke;
  }
</style>
