<script lang="ts">
  import { isAttack, type BattleEvent } from '#worker/games/battlefield/rules/events.ts';
  import { sideOf } from '#worker/games/battlefield/rules/state.ts';
  import { translation } from '#renderer/play/drawing/points.ts';
  import Impact from './Impact.svelte';
  import { numberedBlows, numberSpotOf } from './numbers.ts';
  import { impactOf } from './timing.ts';
  import Volley from './Volley.svelte';

  interface Props {
    /** The events being animated, each of which is drawn once. */
    events: readonly BattleEvent[];
    /** Those that have yet to happen, or to land. */
    pending: readonly BattleEvent[];
    showsNumbers: boolean;
  }

  const { events, pending, showsNumbers }: Props = $props();
  const landed = $derived(events.filter((event) => !pending.includes(event)));
</script>

<g aria-hidden="true">
  {#each events.filter(isAttack) as blow (blow)}
    {#if blow.kind === 'shot'}<g style:--impact={impactOf(blow)}><Volley {blow} /></g>{/if}
    {#if landed.includes(blow)}<Impact {blow} />{/if}
  {/each}
  {#each numberedBlows(landed) as blow (blow)}
    <g transform={translation(numberSpotOf(blow))} visibility={showsNumbers ? null : 'hidden'}>
      <text style:stroke="color-mix(in srgb, var(--shield-{sideOf(blow.target.squad)}) 45%, black)">
        {blow.killed > 0 ? '−' : ''}{blow.killed}
      </text>
    </g>
  {/each}
</g>

<style>
  /* Three signs of this size, and their rise, fit `NUMBER_BOX`. */
  text {
    fill: var(--shield-device);
    stroke-width: 8;
    stroke-linejoin: round;
    paint-order: stroke;
    font-size: 31px;
    font-weight: 800;
    letter-spacing: -1px;
    text-anchor: middle;
    dominant-baseline: central;
    opacity: 0;
    animation: rise calc(940ms * var(--tempo)) ease-out;
  }
  @keyframes rise {
    from {
      translate: 0 6px;
      scale: 0.5;
      opacity: 1;
    }
    12%,
    75% {
      scale: 1;
      opacity: 1;
    }
    to {
      translate: 0 -7px;
    }
  }
</style>
