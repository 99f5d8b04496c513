<script lang="ts">
  import { SIDES } from '#worker/games/rocket-strike/rules/range/range.ts';
  import type { State } from '#worker/games/rocket-strike/rules/state.ts';
  import StillGrid from './board/grid/StillGrid.svelte';
  import StillMap from './board/map/StillMap.svelte';

  const { view }: { view: State } = $props();
</script>

<div data-game="rocket-strike">
  <div class="parts">
    <div class="map"><StillMap {view} /></div>
    {#each SIDES as owner (owner)}<StillGrid range={view.range} {owner} />{/each}
  </div>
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
