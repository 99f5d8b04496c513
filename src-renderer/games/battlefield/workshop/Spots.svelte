<script lang="ts">
  import type { SVGAttributes } from 'svelte/elements';
  import {
    cellAt,
    cellName,
    COLUMNS,
    ROWS,
    SIDES,
    type Cell,
  } from '#worker/games/battlefield/rules/field.ts';
  import { SIDE_NAMES } from '#worker/games/battlefield/rules/side-names.ts';
  import { createState, isOnField, rosterNumberOf, squadsOf } from '#worker/games/battlefield/rules/state.ts';
  import type { SquadKey } from '#worker/games/battlefield/workshop/edits.ts';
  import { setupOf } from '#worker/games/battlefield/workshop/sketch.ts';
  import { say } from '#renderer/app/language.ts';
  import { useShortcuts } from '#renderer/app/shortcuts.svelte.ts';
  import { ARROWS, pressOnKey } from '#renderer/ui/input.ts';
  import { CELL, cellToward, slotOf } from '../board/layout.ts';
  import { describeCell, describePlace, describeSquad } from '../words/descriptions.ts';
  import { words as screenWords } from '../words/screen.ts';
  import type { Bench, Spot } from './bench.svelte.ts';
  import { RESERVE_BOXES } from './layout.ts';
  import { editorWords as words } from './words.ts';

  /** All that takes input on the editor's map: the cells, and each side's reserve beside them. */
  interface Props {
    bench: Bench;
    flawed: readonly Cell[];
    pointed: Spot | null;
    dragged: SquadKey | null;
  }

  let { bench, flawed, pointed = $bindable(), dragged = $bindable() }: Props = $props();
  const view = $derived(createState(setupOf(bench.sketch, bench.ruleset)));
  const cellElements: SVGElement[] = $state([]);
  /** The squad on which the pointer went down. It is dragged once the pointer leaves. */
  let pressed: SquadKey | null = null;
  /** A drag that ends where it began is followed by a click, which must not use the tool. */
  let wasDrag = false;

  export const focusCursor = (): void => cellElements[bench.cursor].focus();

  function release(): void {
    pressed = dragged = null;
  }

  /** Escape lets go of a squad, and leaves the editor only when there is none. */
  function onEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !(dragged ?? bench.held)) return;
    event.preventDefault();
    release();
    bench.letGo();
  }

  function onKey(event: KeyboardEvent, spot: Spot): void {
    if (event.key === 'Delete' || event.key === 'Backspace') {
      bench.erase(spot);
      // The place of a squad in reserve goes with it.
      if ('index' in spot) focusCursor();
    } else if (event.key in ARROWS) {
      event.preventDefault();
      if ('cell' in spot) bench.cursor = cellToward(spot.cell, ARROWS[event.key]);
      focusCursor();
    } else pressOnKey(event, () => bench.use(spot));
  }

  const inputAt = (spot: Spot): SVGAttributes<SVGRectElement> => ({
    class: { squad: bench.squadAt(spot) },
    onfocus() {
      pointed = spot;
      if ('cell' in spot) bench.cursor = spot.cell;
    },
    onblur: () => (pointed = pointed === spot ? null : pointed),
    onpointerenter: () => (pointed = spot),
    onpointerleave() {
      [dragged, pointed] = [pressed, null];
      wasDrag ||= pressed !== null;
    },
    onpointerdown(event) {
      [pressed, wasDrag] = [event.button === 0 ? bench.squadAt(spot) : null, false];
      // A finger is captured by what it touches, and would never reach another cell.
      event.currentTarget.releasePointerCapture(event.pointerId);
    },
    onpointerup: () => dragged && bench.move(dragged, spot),
    onclick: () => wasDrag || bench.use(spot),
    oncontextmenu: () => pressed ?? bench.erase(spot),
    onkeydown: (event) => onKey(event, spot),
  });

  useShortcuts([
    { keys: Object.keys(ARROWS), label: screenWords.keyCursor, run: focusCursor },
    { keys: ['Enter', 'Space'], label: words.keyUse },
    { keys: ['Delete'], label: words.keyErase },
  ]);
</script>

<svelte:window onpointerup={release} onpointercancel={release} onkeydowncapture={onEscape} />

<g role="grid" aria-label={say(screenWords.field)}>
  {#each { length: ROWS }, row}
    <g role="row">
      {#each { length: COLUMNS }, column}
        {const cell = $derived(cellAt(row, column))}
        {const spot = $derived({ cell })}
        <rect
          bind:this={cellElements[cell]}
          role="gridcell"
          tabindex={cell === bench.cursor ? 0 : -1}
          aria-label={describeCell(view, cell) + (flawed.includes(cell) ? `. ${say(words.flawed)}` : '')}
          data-testid="cell-{cellName(cell)}"
          x={column * CELL}
          y={row * CELL}
          width={CELL}
          height={CELL}
          {...inputAt(spot)}
        />
      {/each}
    </g>
  {/each}
</g>

{#each SIDES as side (side)}
  {const reserve = $derived({ side })}
  <rect
    role="button"
    tabindex="0"
    aria-label={say(words.reserveOf, { side: SIDE_NAMES[side] })}
    data-testid="reserve-{'ab'[side]}"
    {...RESERVE_BOXES[side]}
    {...inputAt(reserve)}
  />
  {#each squadsOf(view, side).filter((squad) => !isOnField(view, squad)) as squad (squad)}
    {const { y, scale } = $derived(slotOf(view, squad))}
    {const spot = $derived({ side, index: rosterNumberOf(squad) - 1 })}
    <rect
      role="button"
      tabindex="0"
      aria-label="{describeSquad(view, squad)}. {describePlace(view, squad)}"
      data-testid="squad-{'ab'[side]}{rosterNumberOf(squad)}"
      {...RESERVE_BOXES[side]}
      y={y - (scale * CELL) / 2}
      height={scale * CELL}
      {...inputAt(spot)}
    />
  {/each}
{/each}

<style>
  rect {
    rx: 8px;
    outline: 0;
    fill: transparent;
  }
  .squad {
    cursor: grab;
  }
  rect:hover {
    fill: color-mix(in srgb, var(--map-ink) 12%, transparent);
  }
  rect:focus-visible {
    stroke: var(--focus);
    stroke-width: 5;
  }
</style>
