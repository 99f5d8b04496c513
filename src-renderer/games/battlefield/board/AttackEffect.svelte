<script lang="ts">
  import type { AttackEvent } from '#worker/games/battlefield/rules/events.ts';
  import { sideOf } from '#worker/games/battlefield/rules/state.ts';
  import { VOLLEY_FLIGHT } from '../words/cues.ts';
  import { centreOf, standIn, translation } from './layout.ts';
  import Shield from './Shield.svelte';

  /** One attack, animated once: missiles or a slash, then the men lost, and the fall of a destroyed squad. */
  const { event }: { event: AttackEvent } = $props();

  const SPREAD = [-14, 0, 14];

  const isVolley = $derived(event.kind === 'shot');
  const side = $derived(sideOf(event.target.squad));
  const start = $derived(centreOf(event.from));
  const end = $derived(standIn(event.cell, side, !isVolley));
  const flight = (offset: number): string =>
    `path('M${start.x} ${start.y + offset}Q${(start.x + end.x) / 2 + offset} ${(start.y + end.y) / 2 - 80 + offset} ${end.x + offset} ${end.y + offset / 2}')`;
</script>

<g aria-hidden="true" style:--impact="calc({isVolley ? VOLLEY_FLIGHT : 60}ms * var(--tempo))">
  {#if isVolley}
    {#each SPREAD as offset (offset)}
      <path class="missile" d="M-22 0H10m-7-5l8 5l-8 5" style:offset-path={flight(offset)} />
    {/each}
  {/if}
  <g transform={translation(end)}>
    {#if event.healthLeft === 0}
      <g class={['fallen', { struck: !isVolley }]} style:scale={end.scale}>
        <Shield {side} type={event.target.type} />
      </g>
    {/if}
    {#if !isVolley}<path class="slash" d="M-34 30Q4 8 34-32Q-8-8-34 30Z" />{/if}
    <text y="-14">{event.killed > 0 ? '−' : ''}{event.killed}</text>
  </g>
</g>

<style>
  .missile {
    fill: none;
    stroke: var(--text);
    stroke-width: 3;
    stroke-linecap: round;
    opacity: 0;
    animation: fly var(--impact) linear;
  }
  .slash {
    fill: var(--shield-device);
    stroke: var(--shield-plate);
    opacity: 0;
    animation: slash calc(380ms * var(--tempo)) ease-out;
  }
  .fallen {
    opacity: 0;
    animation: fall calc(500ms * var(--tempo)) var(--impact) ease-in;
  }
  .struck {
    animation-fill-mode: backwards;
  }
  text {
    fill: var(--shield-device);
    stroke: var(--shield-plate);
    stroke-width: 8;
    stroke-linejoin: round;
    paint-order: stroke;
    font-size: 36px;
    font-weight: 800;
    text-anchor: middle;
    opacity: 0;
    animation: rise calc(950ms * var(--tempo)) var(--impact) ease-out;
  }
  @keyframes fly {
    from {
      offset-distance: 0%;
      opacity: 1;
    }
    to {
      offset-distance: 100%;
      opacity: 1;
    }
  }
  @keyframes slash {
    from {
      scale: 0.3;
      opacity: 1;
    }
    60% {
      scale: 1.2;
      opacity: 1;
    }
  }
  @keyframes fall {
    from {
      opacity: 1;
    }
    to {
      rotate: 35deg;
      translate: 0 16px;
      opacity: 0;
    }
  }
  @keyframes rise {
    0%,
    70% {
      opacity: 1;
    }
    to {
      translate: 0 -56px;
    }
  }
</style>
