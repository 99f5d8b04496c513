<script lang="ts">
  import type { Place } from '#worker/games/rocket-strike/rules/terrain.ts';
  import type { InputController } from '../input/controller.svelte.ts';
  import Grids from './Grids.svelte';
  import Terrain from './map/Terrain.svelte';
  import Projectile from './blows/Projectile.svelte';
  import Timeline from './Timeline.svelte';

  /** The live board. It is drawn from the same parts as `Position`, and adds input and effects. */
  const { controller }: { controller: InputController } = $props();
  const { session, view } = $derived(controller);

  let terrain: Terrain | undefined = $state();

  export function focusPlace(place: Place): void {
    terrain?.focusPlace(place);
  }
</script>

<div class="board">
  <Terrain bind:this={terrain} {controller} />
  <Grids {controller} />
  <div class="timeline"><Timeline {view} /></div>
  {#each session.playback.effects as { id, event } (id)}
    {#if event.kind === 'grid-shot' || event.kind === 'site-shot'}<Projectile shot={event} />{/if}
  {/each}
</div>

<style>
  .board {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) min(38%, 53vh);
  }
  .timeline {
    grid-column: 1 / -1;
  }
</style>
