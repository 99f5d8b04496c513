<script lang="ts">
  import Beetle from '~icons/game-icons/scarab-beetle';
  import Flyer from '~icons/game-icons/wasp-sting';
  import type { Projectile } from '#worker/games/leviathan/rules/kinds.ts';
  import { FLIGHT } from '../words/cues.ts';
  import { shiftTo, type Point } from './geometry.ts';

  const { projectile, from, to }: { projectile: Projectile['name']; from: Point; to: Point } = $props();
  const heading = $derived(Math.atan2(to.y - from.y, to.x - from.x));
</script>

<g class="flight" style:--flight="{FLIGHT}ms" style:--from={shiftTo(from)} style:--to={shiftTo(to)}>
  {#if projectile === 'flyer' || projectile === 'beetle'}
    {const Creature = $derived(projectile === 'flyer' ? Flyer : Beetle)}
    <Creature x="-22" y="-22" width="44" height="44" color="var(--danger)" />
  {:else}
    <g style:rotate="{heading}rad" style:scale={{ bullet: 0.7, rocket: 1, missile: 1.7 }[projectile]}>
      <path d="M-46 0-8-6V6z" fill="#ff9a45" />
      <path d="M-12-7H8L20 0 8 7H-12z" fill="#fff1b8" stroke="var(--ink)" stroke-width="2" />
    </g>
  {/if}
</g>

<style>
  .flight {
    opacity: 0;
    animation: fly calc(var(--flight) * var(--tempo)) linear;
  }
  @keyframes fly {
    from {
      opacity: 1;
      transform: var(--from);
    }
    to {
      opacity: 1;
      transform: var(--to);
    }
  }
</style>
