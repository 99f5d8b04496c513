<script lang="ts">
  import { getGround } from '#renderer/play/ground/context.ts';
  import Sky from '#renderer/play/ground/Sky.svelte';
  import { CELL } from '../geometry.ts';
  import { FIELD } from './layout.ts';
  import { placeOf } from './places.ts';
  import Scenery from './Scenery.svelte';

  /** What no move changes: a mission's place or else squared paper, and the lines between the cells. */
  const { side }: { side: number } = $props();
  const ground = getGround();
  const place = $derived(placeOf(ground()));
  const size = $derived(side * CELL);

  function ruling(gap: number): string {
    const offsets = Array.from({ length: size / gap + 1 }, (_, line) => line * gap);
    return offsets.map((offset) => `M${offset} 0V${size}M0 ${offset}H${size}`).join('');
  }
</script>

{#if place}
  <g transform="scale({size / FIELD})"><Scenery {place} /></g>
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
