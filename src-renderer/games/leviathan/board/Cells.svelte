<script lang="ts">
  import { gridOf, type Cell } from '#worker/games/leviathan/rules/grid.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import { useShortcuts } from '#renderer/app/shortcuts.svelte.ts';
  import { ARROWS } from '#renderer/ui/input.ts';
  import type { InputController } from '../input/controller.svelte.ts';
  import { words } from '../words/words.ts';
  import { figuresAt, namesAt, remarksAt, type Forecast } from './forecast.ts';
  import { CELL } from './geometry.ts';

  /** The map's cells as things to point at, focus and hear. They lie over the picture, in its own units. */
  const { controller, forecast }: { controller: InputController; forecast: Forecast } = $props();
  const { view } = $derived(controller.session);
  const grid = $derived(gridOf(view));
  const lines = $derived(grid.cells.slice(0, grid.side));
  let root: SVGGElement;

  function spokenName(cell: Cell): string {
    return [
      grid.name(cell),
      ...namesAt(view, cell).map((name) => say(name)),
      ...figuresAt(view, cell).map(([label, value]) => `${say(label)} ${value}`),
      ...remarksAt(view, forecast, cell).map(tell),
    ].join(', ');
  }

  function step(key: string): void {
    controller.moveCursor(...ARROWS[key]);
    root.querySelectorAll('rect')[controller.cursor].focus();
  }

  function cancel(event: MouseEvent): void {
    event.preventDefault();
    controller.putDown();
  }

  useShortcuts([
    { keys: Object.keys(ARROWS), label: words.moveCursor, run: step },
    { keys: ['Enter', 'Space'], label: words.useCell, run: () => controller.activate(controller.cursor) },
  ]);
</script>

<g bind:this={root} role="grid" aria-label={say(words.map)}>
  {#each lines as row (row)}
    <g role="row">
      {#each lines as column (column)}
        {const cell = $derived(grid.at(column, row))}
        <!-- svelte-ignore a11y_click_events_have_key_events (the shortcuts act on the focused cell) -->
        <rect
          role="gridcell"
          tabindex={cell === controller.cursor ? 0 : -1}
          aria-label={spokenName(cell)}
          data-thing="cell-{grid.name(cell)}"
          data-testid="cell-{grid.name(cell)}"
          x={column * CELL + 2}
          y={row * CELL + 2}
          width={CELL - 4}
          height={CELL - 4}
          rx="8"
          onclick={() => controller.activate(cell)}
          oncontextmenu={cancel}
          onfocus={() => (controller.pointed = controller.cursor = cell)}
          onpointerenter={() => (controller.pointed = cell)}
          onpointerleave={() => (controller.pointed = null)}
        />
      {/each}
    </g>
  {/each}
</g>

<style>
  rect {
    outline: none;
    fill: transparent;
    stroke: transparent;
    stroke-width: 4;
    cursor: pointer;
  }
  rect:hover {
    stroke: color-mix(in srgb, var(--text) 45%, transparent);
  }
  rect:focus-visible {
    stroke: var(--focus);
    stroke-width: 6;
  }
</style>
