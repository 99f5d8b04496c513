<script lang="ts">
  import { gridOf } from '#worker/games/leviathan/rules/grid.ts';
  import type { State } from '#worker/games/leviathan/rules/state.ts';
  import type { Forecast } from './forecast.ts';
  import { areaOf, centreOf, outlineOf, pointsOf, shiftTo, zoomOf } from './geometry.ts';

  /** The road ahead and the dangerous ground. */
  const { state, forecast }: { state: State; forecast: Forecast | null } = $props();
  const id = $props.id();
  const grid = $derived(gridOf(state));
  const here = $derived(Math.max(0, state.walked - 1));
</script>

<pattern id="{id}-hatch" width="14" height="14" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
  <rect width="4" height="14" fill="var(--danger)" opacity="0.3" />
</pattern>
<polyline
  class="road"
  style:--zoom={Math.sqrt(zoomOf(state.side))}
  points={pointsOf(grid, grid.spiral.slice(here).reverse())}
/>

{#if forecast}
  {const exposed = $derived(forecast.reach.filter((cell) => !state.slimed[cell]))}
  {const next = $derived(forecast.comingTurns[0]?.path ?? [])}
  <path d={areaOf(grid, exposed)} fill="url(#{id}-hatch)" data-testid="reach" />
  <path class="reach" d={outlineOf(grid, exposed)} />
  {#if next.length > 0}<polyline class="next" points={pointsOf(grid, [grid.spiral[here], ...next])} />{/if}
  {#each forecast.cubs as { path, blast, isShot } (path[0])}
    {#if blast.length > 0}
      <path class="blast" d={areaOf(grid, blast)} data-testid="blast" />
      <path class="course" d={outlineOf(grid, blast)} />
    {:else if isShot}
      <path
        class="course"
        d="M-42-42 42 42M42-42-42 42"
        style:transform={shiftTo(centreOf(grid, path[path.length - 1]))}
        data-testid="cub-shot"
      />
    {/if}
    <polyline class="course" points={pointsOf(grid, path)} stroke-dasharray="4 14" />
  {/each}
{/if}

<style>
  polyline,
  .reach,
  .course {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .road {
    stroke: var(--road);
    stroke-width: calc(5px * var(--zoom));
    stroke-dasharray: 0.1 calc(12.4px * var(--zoom));
    opacity: 0.75;
  }
  .next {
    stroke: var(--seat-1);
    stroke-width: 34;
    opacity: 0.33;
  }
  .reach {
    stroke: var(--danger);
    stroke-width: 2.5;
    opacity: 0.7;
  }
  .blast {
    fill: #ff8a2b40;
  }
  .course {
    stroke: light-dark(#c85500, #ff9a45);
    stroke-width: 5;
  }
  polyline.course {
    stroke-width: 9;
  }
</style>
