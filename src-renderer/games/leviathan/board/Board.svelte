<script lang="ts">
  import { gridOf } from '#worker/games/leviathan/rules/grid.ts';
  import type { InputController } from '../input/controller.svelte.ts';
  import { words } from '../words/words.ts';
  import Cells from './Cells.svelte';
  import Effect from './Effect.svelte';
  import type { Forecast } from './forecast.ts';
  import Guides from './Guides.svelte';
  import Position from './Position.svelte';
  import { sceneAfter } from './scene.ts';
  import Sheet from './Sheet.svelte';
  import Tip from './Tip.svelte';

  const { controller, forecast }: { controller: InputController; forecast: Forecast } = $props();
  const { playback, view, canAct } = $derived(controller.session);
  const grid = $derived(gridOf(view));

  const scene = $derived(
    playback.before && playback.pending.length > 0 ? sceneAfter(playback.before, playback.played) : view,
  );
  const crawl = $derived(
    playback.effects.map(({ event }) => event).findLast((event) => event.type === 'crawled'),
  );
  /** While the Leviathan's turn is being shown, the forecast would run ahead of the picture. */
  const showsForecast = $derived(canAct || scene === view);

  function cancel(event: MouseEvent): void {
    event.preventDefault();
    controller.putDown();
  }
</script>

<Sheet {grid}>
  {#snippet picture()}
    <Position state={scene} forecast={showsForecast ? forecast : null} {crawl}>
      <Guides {controller} />
    </Position>
    {#each playback.effects as { id, event } (id)}<Effect {grid} {event} />{/each}
  {/snippet}
  {#snippet cells()}
    <Cells
      {view}
      {forecast}
      pointer={controller}
      useLabel={words.useCell}
      onuse={(cell) => controller.activate(cell)}
      mouse={(cell) => ({ onclick: () => controller.activate(cell), oncontextmenu: cancel })}
    />
  {/snippet}
  {#snippet tips()}
    {#if controller.pointed !== null}<Tip {controller} cell={controller.pointed} />{/if}
  {/snippet}
</Sheet>
