<script lang="ts">
  import type { Place } from '#worker/games/rocket-strike/rules/terrain.ts';
  import { FLIGHTS } from '#renderer/games/rocket-strike/words/cues.ts';
  import { translation } from '#renderer/play/drawing/points.ts';
  import { SPOTS } from '../map/geography.ts';
  import Burst from './Burst.svelte';

  /** The angles of the shots, which come from the left and the right in turn. */
  const TRACERS = [-14, 188, 18, 164, 2, 200];

  /** The fire across a contested place, and the clash that settles it. */
  const { place }: { place: Place } = $props();
</script>

<g
  transform={translation(SPOTS[place])}
  style:--clash="calc({FLIGHTS.duel}ms * var(--tempo))"
  aria-hidden="true"
>
  {#each TRACERS as angle, shot (angle)}
    <g transform="rotate({angle})" style:--share={shot / (TRACERS.length + 2)}>
      <path class="muzzle" d="M-38 0l9-8l-2 6l13 2l-13 2l2 6Z" />
      <path class="tracer" d="M-34 0h20" />
    </g>
  {/each}
  <g transform="scale(2)" style:--delay="calc(var(--clash) * 0.92)"><Burst /></g>
</g>

<style>
  g {
    pointer-events: none;
  }
  path {
    opacity: 0;
    animation: calc(var(--clash) * 0.3) calc(var(--clash) * var(--share)) linear;
  }
  .muzzle {
    fill: #fff3c4;
    stroke: var(--flame);
    animation-name: blink;
  }
  .tracer {
    stroke: var(--flame);
    stroke-width: 3.5;
    stroke-linecap: round;
    animation-name: cross;
  }
  @keyframes blink {
    from,
    50% {
      opacity: 1;
    }
  }
  @keyframes cross {
    from {
      opacity: 1;
    }
    to {
      opacity: 1;
      translate: 50px;
    }
  }
</style>
