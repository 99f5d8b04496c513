<script lang="ts">
  import { gridOf } from '#worker/games/leviathan/rules/grid.ts';
  import type { State } from '#worker/games/leviathan/rules/state.ts';
  import { bodyOf, headOf } from '../beast/pose.ts';
  import Burst from '../blows/Burst.svelte';
  import { centreOf, shiftTo } from '../geometry.ts';
  import type { Finale } from './finale.ts';

  /** The part of an ending that passes: bursts, and a wave from whoever has won. */
  const { state, finale }: { state: State; finale: Finale } = $props();
  const grid = $derived(gridOf(state));
  const head = $derived(headOf(state));
  const isWon = $derived(finale.colony === 'frozen' || finale.colony === 'lit');
  const colour = $derived(
    { frozen: '#8fd8ff', lit: '#ffc857', swallowed: 'var(--seat-1)', dark: 'var(--seat-1)' }[finale.colony],
  );
</script>

{#if finale.monster === 'dead'}
  {#each bodyOf(state)
    .filter(({ scale }, index) => scale > 0 && index % 2 === 1)
    .toReversed() as segment, index (index)}
    <Burst at={segment} radius={30 + 30 * segment.scale} matter="ichor" delay={index * 150} />
  {/each}
  <Burst at={head} radius={130} matter="ichor" delay={950} />
{:else}
  <g style:transform={shiftTo(isWon ? centreOf(grid, state.base) : head)}>
    {#each [0, 250, 500] as delay (delay)}<circle
        r="330"
        style:stroke={colour}
        style:--delay="{delay}ms"
      />{/each}
  </g>
{/if}
{#if finale.base === 'fire'}<Burst at={centreOf(grid, state.base)} radius={140} matter="wreck" />{/if}

<style>
  circle {
    fill: none;
    stroke-width: 12;
    opacity: 0;
    animation: ripple calc(1200ms * var(--tempo)) calc(var(--delay) * var(--tempo)) ease-out;
  }
  @keyframes ripple {
    from {
      opacity: 0.9;
      scale: 0.1;
    }
  }
</style>
