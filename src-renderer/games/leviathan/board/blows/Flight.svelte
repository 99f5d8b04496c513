<script lang="ts">
  import Beetle from '~icons/game-icons/scarab-beetle';
  import Flyer from '~icons/game-icons/wasp-sting';
  import type { Projectile } from '#worker/games/leviathan/rules/kinds.ts';
  import { FLIGHT } from '#renderer/games/leviathan/words/cues.ts';
  import type { Point } from '#renderer/play/drawing/points.ts';
  import { shiftTo } from '../geometry.ts';

  /** A shot or a creature on its way, which is drawn along the x axis and then turned. */
  const { projectile, from, to }: { projectile: Projectile['name']; from: Point; to: Point } = $props();
  const heading = $derived(Math.atan2(to.y - from.y, to.x - from.x));
  const distance = $derived(Math.hypot(to.x - from.x, to.y - from.y));
  const isMissile = $derived(projectile === 'missile');
</script>

<g
  style:transform="{shiftTo(from)} rotate({heading}rad)"
  style:--flight="calc({FLIGHT}ms * var(--tempo))"
  style:--distance="{distance}px"
>
  {#if projectile === 'flyer' || projectile === 'beetle'}
    {const Creature = $derived(projectile === 'flyer' ? Flyer : Beetle)}
    <g class="flight">
      <circle r="25" fill="var(--flesh-dark)" opacity="0.75" />
      <g transform="rotate(90)"><Creature x="-23" y="-23" width="46" height="46" color="#ffb0a5" /></g>
    </g>
  {:else if projectile === 'bullet'}
    <path class="muzzle" d="M22 0 40-19 42-7 72 0 42 7 40 19z" />
    <path class="flight tracer" d="M-14 0H12M-46-6h20M-72 5h16" />
  {:else}
    <path class="trail" d="M0 0H{distance}" pathLength="1" stroke-width={isMissile ? 20 : 10} />
    <g class="flight" style:--height={isMissile ? 2.3 : 1.3}>
      <path d="M-56 0-16-8V8z" fill="#ff8a2b" />
      <path d="M-38 0-16-4V4z" fill="#fff6c8" />
      <path class="hull" d="M-20-13-9-6H10Q19-5 24 0 19 5 10 6H-9L-20 13-17 0z" />
    </g>
  {/if}
</g>

<style>
  .flight,
  .muzzle,
  .trail {
    opacity: 0;
  }
  .flight {
    animation: fly var(--flight) linear;
  }
  .hull {
    fill: #f4f6f8;
    stroke: var(--ink);
    stroke-width: 2;
  }
  .tracer {
    stroke: light-dark(#e06a00, #ffe27a);
    stroke-width: 7;
    stroke-linecap: round;
  }
  .muzzle {
    fill: #ffd257;
    stroke: #f0642a;
    stroke-width: 3;
    animation: flicker var(--flight);
  }
  .trail {
    stroke: light-dark(#8a8f98, #c9ced6);
    stroke-dasharray: 1 2;
    stroke-linecap: round;
    animation: trail calc(3 * var(--flight)) linear;
  }
  @keyframes fly {
    from {
      opacity: 1;
    }
    50% {
      scale: var(--height, 1);
    }
    to {
      opacity: 1;
      translate: var(--distance) 0;
    }
  }
  @keyframes flicker {
    0%,
    30%,
    55% {
      opacity: 1;
    }
    18%,
    42% {
      opacity: 0.2;
    }
  }
  @keyframes trail {
    from {
      opacity: 0.6;
      stroke-dashoffset: 1;
    }
    33.3% {
      opacity: 0.6;
      stroke-dashoffset: 0;
    }
  }
</style>
