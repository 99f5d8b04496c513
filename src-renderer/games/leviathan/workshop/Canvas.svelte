<script lang="ts">
  import type { SVGAttributes } from 'svelte/elements';
  import { gridOf, type Cell } from '#worker/games/leviathan/rules/grid.ts';
  import { EMPTY } from '#worker/games/leviathan/rules/kinds.ts';
  import type { State } from '#worker/games/leviathan/rules/state.ts';
  import type { Flaw } from '#worker/workshop/definition.ts';
  import { tell } from '#renderer/app/language.ts';
  import { useShortcuts } from '#renderer/app/shortcuts.svelte.ts';
  import Token from '../art/Token.svelte';
  import Cells from '../board/Cells.svelte';
  import type { Forecast } from '../board/forecast.ts';
  import { areaOf, centreOf, shiftTo } from '../board/geometry.ts';
  import Position from '../board/Position.svelte';
  import Sheet from '../board/Sheet.svelte';
  import type { Brush } from './brush.svelte.ts';
  import { ERASER } from './tools.ts';
  import { editorWords as words } from './words.ts';

  /** The game's own map and forecasts, with the flaws marked, as something to draw on. */
  interface Props {
    view: State;
    forecast: Forecast;
    flaws: readonly Flaw[];
    brush: Brush;
  }

  const LEFT = 0;
  const RIGHT = 2;

  const { view, forecast, flaws, brush }: Props = $props();
  const grid = $derived(gridOf(view));
  const flawsAt = (cell: Cell): Flaw[] => flaws.filter(({ cells }) => cells?.includes(grid.name(cell)));
  const flawed = $derived(grid.cells.filter((cell) => flawsAt(cell).length > 0));

  function mouse(cell: Cell): SVGAttributes<SVGRectElement> {
    return {
      // Unlike a pointer's event it counts clicks, and the second of a double click is a slip.
      onmousedown({ button, detail }) {
        if (detail > 1) return;
        if (button === LEFT) brush.press(cell);
        else if (button === RIGHT) brush.press(cell, ERASER);
      },
      onmouseenter: ({ buttons }) => (buttons === 0 ? brush.release() : brush.dragTo(cell)),
      oncontextmenu: (event) => event.preventDefault(),
    };
  }

  /** With nothing in hand, Escape is left to the page. */
  function letGoOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || brush.held === null) return;
    event.preventDefault();
    brush.letGo();
  }

  useShortcuts([
    {
      keys: ['Delete', 'Backspace'],
      label: words.eraseKey,
      once: true,
      run: () => brush.tap(brush.cursor, ERASER),
    },
  ]);
</script>

<svelte:window onmouseup={() => brush.release()} onkeydowncapture={letGoOnEscape} />

<Sheet {grid}>
  {#snippet picture()}
    {const { pointed, held, tool } = $derived(brush)}
    <Position state={view} {forecast} />
    {#if pointed !== null && tool.kind && view.kind[pointed] === EMPTY}
      <g opacity="0.45" style:transform={shiftTo(centreOf(grid, pointed))}><Token kind={tool.kind} /></g>
    {/if}
    {#each flawed as cell (cell)}
      <path
        class={['mark', flawsAt(cell).every(({ isWarning }) => isWarning) ? 'warning' : 'fatal']}
        d={areaOf(grid, [cell])}
        data-testid="flawed"
        data-cell={grid.name(cell)}
      />
    {/each}
    {#if held !== null}<path class="mark held" d={areaOf(grid, [held])} />{/if}
  {/snippet}
  {#snippet cells()}
    <Cells
      {view}
      {forecast}
      {mouse}
      pointer={brush}
      useLabel={words.useKey}
      onuse={(cell) => brush.tap(cell)}
      notesAt={(cell) => flawsAt(cell).map(tell)}
    />
  {/snippet}
</Sheet>

<style>
  .mark {
    fill: color-mix(in srgb, currentcolor 22%, transparent);
    stroke: currentcolor;
    stroke-width: 8;
    stroke-dasharray: 16 9;
    stroke-linejoin: round;
  }
  .fatal {
    color: var(--danger);
  }
  .warning {
    color: var(--warning);
  }
  .held {
    color: var(--accent);
    stroke-dasharray: none;
  }
</style>
