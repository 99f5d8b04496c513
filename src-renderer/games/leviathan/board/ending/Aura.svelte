<script lang="ts">
  import type { Grid } from '#worker/games/leviathan/rules/grid.ts';
  import { centreOf, shiftTo } from '../geometry.ts';
  import type { Finale } from './finale.ts';

  /** What spreads over the ground around a colony that has won: frost, or the glow of its lights. */
  const { grid, finale }: { grid: Grid; finale: Finale } = $props();
  const id = $props.id();
  const isFrozen = $derived(finale.colony === 'frozen');
  const colour = $derived(isFrozen ? 'light-dark(#6fc3ee, #9fe0f8)' : '#ffc857');
  const FERN = 'M40 0H104M62-14 76 0 62 14M94-13 82 0 94 13M76-22 62 0 76 22';
</script>

<radialGradient {id}>
  <stop offset="0.3" style:stop-color={colour} stop-opacity="0.5" />
  <stop offset="1" style:stop-color={colour} stop-opacity="0" />
</radialGradient>
{#each finale.wave as [cell, delay] (cell)}
  <g style:transform={shiftTo(centreOf(grid, cell))}>
    <g class="aura" style:--delay="{delay}ms">
      <circle r="115" fill="url(#{id})" />
      {#each isFrozen ? [0, 60, 120, 180, 240, 300] : [] as angle (angle)}
        <path d={FERN} transform="rotate({angle + cell * 23}) scale(0.85)" />
      {/each}
    </g>
  </g>
{/each}

<style>
  .aura {
    animation: spread calc(800ms * var(--pace)) calc(var(--delay) * var(--pace)) ease-out backwards;
  }
  path {
    fill: none;
    stroke: light-dark(#5aaedb, #dff6ff);
    stroke-width: 3;
    stroke-linecap: round;
    stroke-opacity: 0.6;
  }
  @keyframes spread {
    from {
      scale: 0;
    }
  }
</style>
