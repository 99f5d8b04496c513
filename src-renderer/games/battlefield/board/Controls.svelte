<script lang="ts">
  import Skull from '~icons/game-icons/death-skull';
  import {
    cellAt,
    cellName,
    columnOf,
    COLUMNS,
    rowOf,
    ROWS,
    SIDES,
    type Cell,
  } from '#worker/games/battlefield/rules/field.ts';
  import {
    DESTROYED,
    isOnField,
    isPlacing,
    NO_SQUAD,
    placeOf,
    rosterNumberOf,
    sideOf,
    squadAt,
    squadsOf,
    typeOf,
    type Squad,
  } from '#worker/games/battlefield/rules/state.ts';
  import { say } from '#renderer/app/language.ts';
  import { useShortcuts } from '#renderer/app/shortcuts.svelte.ts';
  import { ARROWS, pressOnKey } from '#renderer/ui/input.ts';
  import { SHIELD_OUTLINES, TROOP_ICONS } from '../art/icons.ts';
  import type { Command } from '../input/controller.svelte.ts';
  import { describeCell, describePlace, describeSquad } from '../words/descriptions.ts';
  import { SIDE_NAMES, words } from '../words/screen.ts';
  import { CELL, slotOf, translation } from './layout.ts';

  /** All that takes input on the map: the cells, and each side's roster beside them. */
  const { command }: { command: Command } = $props();
  const { view, canAct } = $derived(command.session);

  const cellElements: SVGElement[] = $state([]);
  /** The squad on which the pointer went down, and where. */
  let held: { squad: Squad; element: Element } | null = null;

  function moveCursor(key: string): void {
    const [columns, rows] = ARROWS[key];
    const within = (value: number, size: number): number => Math.max(0, Math.min(size - 1, value));
    const { cursor } = command;
    cellElements[
      cellAt(within(rowOf(cursor) + rows, ROWS), within(columnOf(cursor) + columns, COLUMNS))
    ].focus();
  }

  function goToNextSquad(): void {
    command.selectNext();
    const { selected, cursor } = command;
    if (selected !== NO_SQUAD)
      cellElements[isOnField(view, selected) ? placeOf(view, selected) : cursor].focus();
  }

  function grab(event: PointerEvent & { currentTarget: Element }, squad: Squad): void {
    const isOwn = canAct && event.button === 0 && squad !== NO_SQUAD && sideOf(squad) === command.side;
    held = isOwn ? { squad, element: event.currentTarget } : null;
    // A finger is captured by what it touches, and would never reach another cell.
    event.currentTarget.releasePointerCapture(event.pointerId);
  }

  /** A press becomes a drag once it leaves its cell. */
  function leave(): void {
    if (held) command.chooseSquad(held.squad);
    command.pointed = null;
    command.pointedSquad = NO_SQUAD;
  }

  const isDrop = ({ currentTarget }: PointerEvent): boolean =>
    held !== null && held.element !== currentTarget;

  function dropOnCell(event: PointerEvent, cell: Cell): void {
    if (isDrop(event) && command.intents[cell]) command.chooseCell(cell);
  }

  /** Only in round zero: a withdrawal is too final to follow from a slip of the hand. */
  function dropOnRoster(event: PointerEvent): void {
    if (held && isDrop(event) && isPlacing(view) && isOnField(view, held.squad)) command.leave();
  }

  const trackShift = ({ shiftKey }: KeyboardEvent | PointerEvent): void =>
    void (command.marchOnly = shiftKey);

  useShortcuts([
    { keys: Object.keys(ARROWS), label: words.keyCursor, run: moveCursor },
    { keys: ['Enter', 'Space'], label: words.keyChoose },
    { keys: ['Shift+Enter'], label: words.keyMarchOnly },
    { keys: ['N'], label: words.keyNext, run: goToNextSquad },
    { keys: ['Escape'], label: words.keyDeselect, run: () => command.select(NO_SQUAD) },
  ]);
</script>

<svelte:window
  onpointerup={() => (held = null)}
  onpointercancel={() => (held = null)}
  onpointermove={trackShift}
  onkeydowncapture={trackShift}
  onkeyup={trackShift}
/>

<g role="grid" aria-label={say(words.field)}>
  {#each { length: ROWS }, row}
    <g role="row">
      {#each { length: COLUMNS }, column}
        {const cell = $derived(cellAt(row, column))}
        {const friend = $derived(squadAt(view, command.side, cell))}
        <rect
          bind:this={cellElements[cell]}
          role="gridcell"
          tabindex={cell === command.cursor ? 0 : -1}
          aria-label={describeCell(view, cell)}
          aria-selected={friend !== NO_SQUAD && friend === command.selected}
          data-testid="cell-{cellName(cell)}"
          class={{ live: canAct && (friend !== NO_SQUAD || command.intents[cell]?.actions) }}
          x={column * CELL}
          y={row * CELL}
          width={CELL}
          height={CELL}
          onfocus={() => (command.cursor = command.pointed = cell)}
          onpointerenter={() => (command.pointed = cell)}
          onpointerleave={leave}
          onpointerdown={(event) => grab(event, friend)}
          onpointerup={(event) => dropOnCell(event, cell)}
          onclick={() => command.chooseCell(cell)}
          oncontextmenu={() => command.select(NO_SQUAD)}
          onkeydown={(event) => pressOnKey(event, () => command.chooseCell(cell))}
        />
      {/each}
    </g>
  {/each}
</g>

{#each SIDES as side (side)}
  <g role="group" aria-label={say(words.roster, { side: SIDE_NAMES[side] })}>
    {#each squadsOf(view, side) as squad (squad)}
      {const slot = $derived(slotOf(view, squad))}
      {const Device = $derived(placeOf(view, squad) === DESTROYED ? Skull : TROOP_ICONS[typeOf(view, squad)])}
      <g
        role="button"
        tabindex={isOnField(view, squad) ? -1 : 0}
        aria-label="{describeSquad(view, squad)}. {describePlace(view, squad)}"
        aria-pressed={squad === command.selected}
        data-testid="squad-{'ab'[side]}{rosterNumberOf(squad)}"
        class={['slot', { live: canAct && side === command.side }]}
        transform="{translation(slot)} scale({slot.scale})"
        onfocus={() => ((command.pointed = null), (command.pointedSquad = squad))}
        onblur={() => (command.pointedSquad = NO_SQUAD)}
        onpointerenter={() => (command.pointedSquad = squad)}
        onpointerleave={leave}
        onpointerdown={(event) => grab(event, squad)}
        onpointerup={dropOnRoster}
        onclick={() => command.chooseSquad(squad)}
        onkeydown={(event) => pressOnKey(event, () => command.chooseSquad(squad))}
      >
        <rect x={-CELL / 2} y={-CELL / 2} width={CELL} height={CELL} />
        <path d={SHIELD_OUTLINES[side]} />
        <Device x="-20" y="-21" width="40" height="40" opacity="0.4" aria-hidden="true" />
      </g>
    {/each}
  </g>
{/each}

<style>
  rect {
    fill: transparent;
    rx: 8px;
  }
  rect,
  .slot {
    outline: 0;
  }
  .live {
    cursor: pointer;
  }
  [role='gridcell']:hover {
    fill: color-mix(in srgb, var(--map-ink) 12%, transparent);
  }
  rect:focus-visible,
  .slot:focus-visible rect {
    stroke: var(--focus);
    stroke-width: 5;
  }
  .slot {
    color: var(--map-ink);
  }
  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-dasharray: 5 5;
    opacity: 0.35;
  }
</style>
