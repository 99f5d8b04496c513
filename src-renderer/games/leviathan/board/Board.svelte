<script lang="ts">
  import { gridOf } from '#worker/games/leviathan/rules/grid.ts';
  import type { InputController } from '../input/controller.svelte.ts';
  import { words } from '../words/words.ts';
  import Effect from './blows/Effect.svelte';
  import Numbers from './blows/Numbers.svelte';
  import { recoilOf } from './blows/recoil.ts';
  import { remainsOf } from './blows/remains.ts';
  import Cells from './Cells.svelte';
  import { finaleOf } from './ending/finale.ts';
  import Throes from './ending/Throes.svelte';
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
  const landed = $derived(playback.effects.filter(({ event }) => !playback.pending.includes(event)));
  /** The view may stand before the action that is being played, or already after it. */
  const scars = $derived.by(() => {
    const playing = new Set([...playback.played, ...playback.pending]);
    return remainsOf([...playback.past.filter((event) => !playing.has(event)), ...playback.played]);
  });
  const finale = $derived(playback.isEnding || !playback.playing ? finaleOf(view) : null);
  /** While the Leviathan's turn is being shown, the forecast would run ahead of the picture. */
  const showsForecast = $derived(canAct || scene === view);

  function cancel(event: MouseEvent): void {
    event.preventDefault();
    controller.putDown();
  }
</script>

<Sheet {grid}>
  {#snippet picture()}
    <g style:--pace={playback.isEnding ? 'var(--tempo)' : 0}>
      <Position
        state={scene}
        forecast={showsForecast ? forecast : null}
        glides={playback.playing}
        recoil={finale ? undefined : recoilOf(grid, landed)}
        {scars}
        {finale}
        {crawl}
      >
        {#if !finale}<Guides {controller} />{/if}
      </Position>
    </g>
    {#if finale && playback.isEnding}<Throes state={view} {finale} />{/if}
    {#each playback.effects as { id, event } (id)}<Effect {grid} {event} />{/each}
    <Numbers state={scene} {landed} />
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
