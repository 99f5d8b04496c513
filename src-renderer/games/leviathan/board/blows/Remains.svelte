<script lang="ts">
  import type { Cell, Grid } from '#worker/games/leviathan/rules/grid.ts';
  import { centreOf, shiftTo } from '../geometry.ts';
  import type { Scar } from './remains.ts';

  /** They are flat, dull and without an outline, so that none is taken for a piece. */
  const { grid, scars }: { grid: Grid; scars: ReadonlyMap<Cell, Scar> } = $props();
  const SOOT =
    'M0-44 8-25 25-37 22-17 44-14 27 1 41 19 20 18 19 41 3 25-12 43-14 22-38 28-25 7-45-5-24-12-30-33-10-24z';
  /** Far from any fraction of a circle, so that neighbours differ. */
  const TWIST = 137;
</script>

{#each scars as [cell, scar] (cell)}
  <g style:transform="{shiftTo(centreOf(grid, cell))} rotate({cell * TWIST}deg)">
    <path class="soot" d={SOOT} />
    <path class="soot" d={SOOT} transform="rotate(20) scale(0.62)" />
    {#if scar === 'rubble'}
      <path
        fill="#8b939b"
        d="M-29-8-27-27-8-28-10-21-20-19-21-5zM8 13l16-6 5 12-15 7zM-20 14l9-4 5 9-10 4z"
      />
      <path fill="#5f6870" d="M6-22l13-3 5 11-12 4zM-9-6 5-8 7 4-5 7zM-2 22l7 1-1 7-7-2zM22-4l7 1-2 6-6-2z" />
    {:else if scar === 'husk'}
      <path
        fill="#87607f"
        d="M-26 0Q-24-20-6-24L-11-15-9-9-18-6zM24-8Q29 12 12 22L12 12 8 7 17 2zM-14 14l9-2 2 10z"
      />
    {/if}
  </g>
{/each}

<style>
  .soot {
    fill: light-dark(#2a201c38, #00000059);
  }
</style>
