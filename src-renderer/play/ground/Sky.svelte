<script lang="ts">
  import Layers from '../drawing/Layers.svelte';
  import { getGround } from './context.ts';
  import { strokesOf, TILE_CELLS, washesOf } from './sky.ts';

  /** The mission's light and weather over a box of an SVG board, in which a cell is `cell` wide. */
  const { cell, ...box }: { x: number; y: number; width: number; height: number; cell: number } = $props();
  const id = $props.id();
  const ground = getGround();
  const strokes = $derived(strokesOf(ground()));
</script>

<g pointer-events="none">
  {#each washesOf(ground()) as fill (fill)}<rect {...box} {fill} />{/each}
  {#if strokes.length > 0}
    <pattern
      {id}
      width={TILE_CELLS}
      height={TILE_CELLS}
      patternUnits="userSpaceOnUse"
      patternTransform="scale({cell})"
    >
      <g stroke-linecap="round"><Layers layers={strokes} /></g>
    </pattern>
    <rect {...box} fill="url(#{id})" />
  {/if}
</g>
