<script lang="ts">
  import { RED } from '#worker/games/rocket-strike/rules/range/range.ts';
  import type { State } from '#worker/games/rocket-strike/rules/state.ts';
  import { translation } from '#renderer/play/drawing/points.ts';
  import { SPOTS } from '../map/geography.ts';
  import { coloursOf } from './finale.ts';
  import Flag from './Flag.svelte';

  const RAYS = Array.from({ length: 14 }, (_, ray) => (ray * 360) / 14);
  /** From the winner's camp, towards the middle of the map and up. */
  const FIREWORKS = [
    [150, -190],
    [50, -240],
    [190, -70],
    [120, 60],
    [250, -230],
  ];

  /** The flags over a finished match: going up while `isMoving`, and otherwise as they stay. */
  const { view, isMoving = false }: { view: State; isMoving?: boolean } = $props();
  const id = $props.id();
  const flags = $derived(coloursOf(view));
  const victory = $derived(flags.find(({ kind }) => kind === 'victory'));
</script>

<g aria-hidden="true" pointer-events="none">
  {#if victory}
    <g transform="{translation(SPOTS[victory.place])} scale({victory.side === RED ? 1 : -1} 1)">
      <radialGradient {id} gradientUnits="userSpaceOnUse" cx="0" cy="0" r="112">
        <stop offset="0.3" stop-color="#ffd75e" stop-opacity="0.7" />
        <stop offset="1" stop-color="#ffd75e" stop-opacity="0" />
      </radialGradient>
      <g transform="translate(52 -98)">
        <g class={{ dawning: isMoving }} fill="url(#{id})">
          {#each RAYS as angle (angle)}<path d="M0 0L112-13V13Z" transform="rotate({angle})" />{/each}
        </g>
      </g>
      {#each isMoving ? FIREWORKS : [] as [x, y], order (order)}
        <g transform="translate({x} {y})">
          <g
            class="firework"
            style:--order={order}
            stroke={order % 2 ? `var(--seat-${victory.side})` : 'var(--cargo)'}
          >
            {#each RAYS as angle (angle)}<path d="M20 0h14m7 0h3" transform="rotate({angle})" />{/each}
          </g>
        </g>
      {/each}
    </g>
  {/if}
  {#each flags as colours (colours.place)}<Flag {colours} {isMoving} />{/each}
</g>

<style>
  .dawning {
    animation: dawn calc(900ms * var(--tempo)) calc(900ms * var(--tempo)) ease-out backwards;
  }
  .firework {
    stroke-width: 3.5;
    stroke-linecap: round;
    opacity: 0;
    animation: firework calc(650ms * var(--tempo)) calc((600ms + var(--order) * 180ms) * var(--tempo))
      ease-out;
  }
  @keyframes dawn {
    from {
      opacity: 0;
      scale: 0.3;
      rotate: -25deg;
    }
  }
  @keyframes firework {
    from {
      opacity: 1;
      scale: 0.1;
    }
    60% {
      opacity: 1;
    }
    to {
      scale: 1.2;
      translate: 0 8px;
    }
  }
</style>
