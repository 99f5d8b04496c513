<script lang="ts">
  import { gridOf } from '#worker/games/leviathan/rules/grid.ts';
  import type { InputController } from '../input/controller.svelte.ts';
  import Cells from './Cells.svelte';
  import Effect from './Effect.svelte';
  import type { Forecast } from './forecast.ts';
  import { CELL, marginOf } from './geometry.ts';
  import Guides from './Guides.svelte';
  import Position from './Position.svelte';
  import { sceneAfter } from './scene.ts';
  import Tip from './Tip.svelte';

  const { controller, forecast }: { controller: InputController; forecast: Forecast } = $props();
  const { playback, view, canAct } = $derived(controller.session);
  const grid = $derived(gridOf(view));
  const margin = $derived(marginOf(grid.side));
  const extent = $derived(grid.side * CELL + 2 * margin);

  const scene = $derived(
    playback.before && playback.pending.length > 0 ? sceneAfter(playback.before, playback.played) : view,
  );
  const crawl = $derived(
    playback.effects.map(({ event }) => event).findLast((event) => event.type === 'crawled'),
  );
  /** While the Leviathan's turn is being shown, the forecast would run ahead of the picture. */
  const showsForecast = $derived(canAct || scene === view);
</script>

<div class="frame">
  <div class="sheet" data-testid="map">
    <svg viewBox="{-margin} {-margin} {extent} {extent}">
      <g class="picture" aria-hidden="true">
        <g class="labels" font-size={margin * 0.44}>
          {#each grid.cells.slice(0, grid.side) as line (line)}
            <text x={(line + 0.5) * CELL} y={-margin / 2}>{grid.name(line)[0]}</text>
            <text x={-margin / 2} y={(line + 0.5) * CELL}>{line + 1}</text>
          {/each}
        </g>
        <Position state={scene} forecast={showsForecast ? forecast : null} {crawl}>
          <Guides {controller} />
        </Position>
        {#each playback.effects as { id, event } (id)}<Effect {grid} {event} />{/each}
      </g>
      <Cells {controller} {forecast} />
    </svg>
    <div class="tips" style:inset="{(margin / extent) * 100}%">
      {#if controller.pointed !== null}<Tip {controller} cell={controller.pointed} />{/if}
    </div>
  </div>
</div>

<style>
  .frame {
    display: grid;
    place-items: center;
    container-type: size;
  }
  .sheet {
    position: relative;
    width: 100cqmin;
    height: 100cqmin;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--paper);
  }
  svg {
    display: block;
  }
  .picture,
  .tips {
    pointer-events: none;
  }
  .tips {
    position: absolute;
  }
  .labels {
    fill: var(--muted);
    font-weight: 600;
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
