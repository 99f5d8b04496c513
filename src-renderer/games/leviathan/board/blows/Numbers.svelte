<script lang="ts">
  import type { State } from '#worker/games/leviathan/rules/state.ts';
  import { pictograms } from '#renderer/games/leviathan/art/pictograms.ts';
  import { transformOf } from '../beast/pose.ts';
  import { figuresOf, type Landed } from './numbers.ts';

  const { state, landed }: { state: State; landed: Landed } = $props();
</script>

{#each figuresOf(state, landed) as { id, text, producer, pose } (id)}
  <g style:transform={transformOf(pose)}>
    <text fill={producer === null ? '#fff' : pictograms[producer].colour}>{text}</text>
  </g>
{/each}

<style>
  text {
    stroke: var(--ink);
    stroke-width: 9;
    stroke-linejoin: round;
    opacity: 0;
    font-size: 42px;
    font-weight: 800;
    text-anchor: middle;
    dominant-baseline: central;
    paint-order: stroke;
    animation: pop calc(850ms * var(--tempo)) ease-out;
  }
  @keyframes pop {
    from {
      opacity: 1;
      scale: 0.4;
    }
    15%,
    75% {
      opacity: 1;
      scale: 1;
    }
  }
</style>
