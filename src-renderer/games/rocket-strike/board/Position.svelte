<script lang="ts">
  import { SIDES } from '#worker/games/rocket-strike/rules/range/range.ts';
  import type { State } from '#worker/games/rocket-strike/rules/state.ts';
  import StillGrid from './grid/StillGrid.svelte';
  import StillMap from './map/StillMap.svelte';

  /** The map and both grids, from a view alone, which carries its set-up. It fills its box. */
  const { view }: { view: State } = $props();
</script>

<div class="parts">
  <div class="map"><StillMap {view} /></div>
  {#each SIDES as owner (owner)}<StillGrid range={view.range} {owner} />{/each}
</div>

<style>
  .parts {
    display: grid;
    grid-template: repeat(2, minmax(0, 1fr)) / minmax(0, 3fr) minmax(0, 2fr);
    height: 100%;
    background: var(--scope);
  }
  .map {
    --radius: 0;
    grid-row: 1 / -1;
  }
</style>
