<script lang="ts">
  import { RED } from '#worker/games/rocket-strike/rules/range/range.ts';
  import Glyph from '#renderer/games/rocket-strike/art/Glyph.svelte';
  import { icons } from '#renderer/games/rocket-strike/art/icons.ts';
  import SideShape from '#renderer/games/rocket-strike/art/SideShape.svelte';
  import { translation } from '#renderer/play/drawing/points.ts';
  import { PLATE_RADIUS, SPOTS } from '../map/geography.ts';
  import type { Colours } from './finale.ts';

  const CLOTH = 'M0 0C22-9 36 8 58 2S88-5 104 0L94 29L104 60C88 55 80 56 58 62S22 51 0 60Z';
  const FOLDS = 'M30 0Q44 5 58 2V62Q44 65 30 60Z';
  /** By kind: the pole's height, the cloth's scale, and how far below the top it starts and ends. */
  const RIGS = {
    victory: { pole: 94, size: 1.04, from: 56, to: 0 },
    draw: { pole: 88, size: 0.72, from: 46, to: 0 },
    white: { pole: 70, size: 0.5, from: 40, to: 0 },
    lowered: { pole: 80, size: 0.46, from: 0, to: 44 },
    claim: { pole: 42, size: 0.42, from: 22, to: 0 },
  };

  /** A flag on its pole. It flies towards the middle of the map. */
  const { colours, isMoving }: { colours: Colours; isMoving: boolean } = $props();
  const { side, place, kind } = $derived(colours);
  const { pole, size, from, to } = $derived(RIGS[kind]);
  const facing = $derived(side === RED ? 1 : -1);
  // A claim stands on the plate's shoulder, because its top is where the news are.
  const foot = $derived(kind === 'claim' ? { x: PLATE_RADIUS - 4, y: -6 } : { x: 0, y: -PLATE_RADIUS });
</script>

<g
  transform="{translation(SPOTS[place])} {translation(foot)} scale({facing} 1)"
  class={{ moving: isMoving }}
  data-testid="flag-{kind}"
>
  <g class="pole">
    <path d="M0 0V{-pole}" stroke="#20241c" stroke-width="5.5" stroke-linecap="round" />
    <path d="M0 0V{-pole}" stroke="#f3ecd2" stroke-width="3" stroke-linecap="round" />
    <circle cy={-pole - 2} r={2.5 + 2.5 * size} fill="var(--cargo)" stroke="#20241c" />
  </g>
  <g class="hoist" style:--from="{5 - pole + from}px" style:translate="2px {5 - pole + to}px">
    <g transform="scale({size})">
      <g class={['cloth', kind]}>
        <path d={CLOTH} fill="#0005" transform="translate(3 6)" />
        <path
          d={CLOTH}
          fill={kind === 'white' ? '#fff' : `var(--squad-${side})`}
          stroke={kind === 'victory' ? 'var(--cargo)' : 'var(--ink)'}
          stroke-width="3"
          stroke-linejoin="round"
        />
        <path d={FOLDS} fill="#0002" />
        {#if kind !== 'white'}
          <g transform="translate(45 31)">
            <SideShape {side} radius={20} fill="#fff" />
            <Glyph icon={icons.rocket} size={27} color="var(--squad-{side})" />
          </g>
        {/if}
      </g>
    </g>
  </g>
</g>

<style>
  .lowered {
    transform: skewY(24deg) scaleX(0.75);
  }
  .moving .pole {
    animation: plant calc(250ms * var(--tempo)) ease-out;
  }
  .moving .hoist {
    animation: hoist calc(1200ms * var(--tempo)) calc(200ms * var(--tempo)) ease-in-out backwards;
  }
  .moving .cloth {
    animation: unfurl calc(1900ms * var(--tempo)) ease-in-out;
  }
  .moving .lowered {
    animation-name: droop;
  }
  @keyframes plant {
    from {
      scale: 1 0;
    }
  }
  @keyframes hoist {
    from {
      opacity: 0;
      translate: 2px var(--from);
    }
    15% {
      opacity: 1;
    }
  }
  @keyframes unfurl {
    from,
    15% {
      transform: skewY(30deg) scale(0.25, 0.5);
    }
    60% {
      transform: skewY(-7deg) scale(1.04, 1);
    }
    80% {
      transform: skewY(5deg) scale(0.94, 1);
    }
  }
  @keyframes droop {
    from,
    30% {
      transform: skewY(0deg) scaleX(1);
    }
  }
</style>
