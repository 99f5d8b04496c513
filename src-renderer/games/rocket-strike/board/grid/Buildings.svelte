<script lang="ts">
  import type { Seat } from '#worker/core/game.ts';
  import { layoutOf, type Range } from '#worker/games/rocket-strike/rules/range/range.ts';
  import Building from './Building.svelte';
  import { isBurntOut } from './cell-states.ts';

  /** A whole layout. While `isAppearing`, the ruins come first and then the survivors, one after another. */
  const {
    range,
    owner,
    isAppearing = false,
  }: { range: Range; owner: Seat; isAppearing?: boolean } = $props();
  const layout = $derived(layoutOf(range, owner));
  const survivors = $derived(layout.filter((placement) => !isBurntOut(range, owner, placement)));
</script>

{#each layout as placement (placement.index)}
  {const turn = $derived(survivors.indexOf(placement) + 1)}
  <g class={{ appearing: isAppearing }} style:--share={turn / (survivors.length || 1)}>
    <Building {placement} {owner} isRuin={turn === 0} />
  </g>
{/each}

<style>
  .appearing {
    transform-box: fill-box;
    transform-origin: center;
    animation: appear calc(380ms * var(--tempo)) calc(1500ms * var(--share) * var(--tempo)) ease-out backwards;
  }
  @keyframes appear {
    from {
      opacity: 0;
      scale: 1.7;
    }
    60% {
      opacity: 1;
      scale: 0.94;
    }
  }
</style>
