<script lang="ts">
  import { untrack } from 'svelte';
  import type { SVGAttributes } from 'svelte/elements';
  import type { Phrase } from '#worker/core/phrase.ts';
  import { gridOf, NO_CELL, type Cell } from '#worker/games/leviathan/rules/grid.ts';
  import type { State } from '#worker/games/leviathan/rules/state.ts';
  import { say, tell } from '#renderer/app/language.ts';
  import { useShortcuts } from '#renderer/app/shortcuts.svelte.ts';
  import { ARROWS } from '#renderer/ui/input.ts';
  import { words } from '../words/words.ts';
  import { figuresAt, namesAt, remarksAt, type Forecast } from './forecast.ts';
  import { CELL } from './geometry.ts';

  /** The map's cells as things to point at, focus and hear. They lie over the picture, in its own units. */
  interface Props {
    view: State;
    forecast: Forecast;
    /** The cell that the keyboard acts on, and the one that it or the mouse was last brought to. */
    pointer: { cursor: Cell; pointed: Cell | null };
    /** What Enter and Space do. */
    useLabel: Phrase;
    onuse: (cell: Cell) => void;
    mouse: (cell: Cell) => SVGAttributes<SVGRectElement>;
    /** More to say of a cell. */
    notesAt?: (cell: Cell) => string[];
  }

  const { view, forecast, pointer, useLabel, onuse, mouse, notesAt }: Props = $props();
  const grid = $derived(gridOf(view));
  const lines = $derived(grid.cells.slice(0, grid.side));
  let root: SVGGElement;

  function spokenName(cell: Cell): string {
    return [
      grid.name(cell),
      ...namesAt(view, cell).map((name) => say(name)),
      ...figuresAt(view, cell).map(([label, value]) => `${say(label)} ${value}`),
      ...remarksAt(view, forecast, cell).map(tell),
      ...(notesAt?.(cell) ?? []),
    ].join(', ');
  }

  function step(key: string): void {
    const [across, down] = ARROWS[key];
    const next = grid.at(grid.column(pointer.cursor) + across, grid.row(pointer.cursor) + down);
    if (next !== NO_CELL) pointer.cursor = next;
    pointer.pointed = pointer.cursor;
    root.querySelectorAll('rect')[pointer.cursor].focus();
  }

  useShortcuts([
    { keys: Object.keys(ARROWS), label: words.moveCursor, run: step },
    { keys: ['Enter', 'Space'], label: untrack(() => useLabel), run: () => onuse(pointer.cursor) },
  ]);
</script>

<g bind:this={root} role="grid" aria-label={say(words.map)}>
  {#each lines as row (row)}
    <g role="row">
      {#each lines as column (column)}
        {const cell = $derived(grid.at(column, row))}
        <rect
          role="gridcell"
          tabindex={cell === pointer.cursor ? 0 : -1}
          aria-label={spokenName(cell)}
          data-thing="cell-{grid.name(cell)}"
          data-testid="cell-{grid.name(cell)}"
          x={column * CELL + 2}
          y={row * CELL + 2}
          width={CELL - 4}
          height={CELL - 4}
          rx="8"
          {...mouse(cell)}
          onfocus={() => (pointer.pointed = pointer.cursor = cell)}
          onpointerenter={() => (pointer.pointed = cell)}
          onpointerleave={() => (pointer.pointed = null)}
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
