<script lang="ts">
  import type { State } from '#worker/games/rocket-strike/rules/state.ts';
  import { ALL_PLACES } from '#worker/games/rocket-strike/rules/terrain.ts';
  import { translation } from '#renderer/play/drawing/points.ts';
  import Remains from '../blows/Remains.svelte';
  import Ending from '../ending/Ending.svelte';
  import { MAP_HEIGHT, MAP_WIDTH, SPOTS, squadSpot } from './geography.ts';
  import Landscape from './Landscape.svelte';
  import PlacePlate from './PlacePlate.svelte';
  import Token from './Token.svelte';

  /** The map as a picture. `crop` is a view box within it. */
  const { view, crop = `0 0 ${MAP_WIDTH} ${MAP_HEIGHT}` }: { view: State; crop?: string } = $props();
</script>

<svg viewBox={crop} aria-hidden="true">
  <Landscape />
  <Remains {view} />
  <Ending {view} />
  {#each ALL_PLACES as place (place)}
    <g transform={translation(SPOTS[place])}><PlacePlate {view} {place} /></g>
  {/each}
  {#each view.squads.flat() as squad (squad)}
    <g transform={translation(squadSpot(view, squad))}><Token {view} {squad} /></g>
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    border-radius: var(--radius);
  }
</style>
