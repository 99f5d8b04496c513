<script lang="ts">
  import { each } from '#renderer/play/drawing/paths.ts';
  import { getGround } from '#renderer/play/ground/context.ts';
  import Sky from '#renderer/play/ground/Sky.svelte';
  import { CELL } from '../geometry.ts';
  import { FIELD } from './layout.ts';
  import { sceneryOf } from './places.ts';
  import Scenery from './Scenery.svelte';

  /** What no move changes: a mission's place or else squared paper, and the lines between the cells. */
  const { side }: { side: number } = $props();
  const ground = getGround();
  const place = $derived(sceneryOf(ground()));
  const size = $derived(side * CELL);

  const ruling = (gap: number): string => each(0, size, gap, (at) => `M${at} 0V${size}M0 ${at}H${size}`);
</script>

{#if place}
  <g transform="scale({size / FIELD})" stroke-linejoin="round"><Scenery {place} /></g>
  <path class="surveyed" d={ruling(CELL)} stroke-width={Math.max(2, side / 6)} />
  <rect class="surveyed" width={size} height={size} stroke-width={side / 2} />
{:else}
  <path d={ruling(CELL / 5)} stroke="var(--paper-fine)" stroke-width="1.2" />
  <Sky x={0} y={0} width={size} height={size} cell={CELL} />
  <path d={ruling(CELL)} stroke="var(--paper-rule)" stroke-width={Math.max(2, side / 6)} />
{/if}

<style>
  .surveyed {
    fill: none;
    stroke: light-dark(#27455838, #bcdcf030);
  }
</style>
