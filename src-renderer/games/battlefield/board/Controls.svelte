<script lang="ts">
  import Skull from '~icons/game-icons/death-skull';
  import {
    cellAt,
    cellName,
    COLUMNS,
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
  import { translation } from '#renderer/play/drawing/points.ts';
  import { ARROWS, pressOnKey } from '#renderer/ui/input.ts';
  import { SHIELD_OUTLINES, TROOP_ICONS } from '../art/icons.ts';
  import type { InputController } from '../input/controller.svelte.ts';
  import { describeCell, describePlace, describeSquad } from '../words/descriptions.ts';
  import { SIDE_NAMES, words } from '../words/screen.ts';
  import { CELL, cellToward, slotOf } from './layout.ts';

  /** All that takes input on the map: the cells, and each side's roster beside them. */
  const { controller }: { controller: InputController } = $props();
  const { view, canAct } = $derived(controller.session);

  const cellElements: SVGElement[] = $state([]);
  /** The squad on which the pointer went down, and where. */
  let held: { squad: Squad; element: Element } | null = null;

  function moveCursor(key: string): void {
    cellElements[cellToward(controller.cursor, ARROWS[key])].focus();
  }

  function goToNextSquad(): void {
    controller.selectNext();
    const { selected, cursor } = controller;
    if (selected !== NO_SQUAD)
      cellElements[isOnField(view, selected) ? placeOf(view, selected) : cursor].focus();
  }

  function grab(event: PointerEvent & { currentTarget: Element }, squad: Squad): void {
    const isOwn = canAct && event.button === 0 && squad !== NO_SQUAD && sideOf(squad) === controller.side;
    held = isOwn ? { squad, element: event.currentTarget } : null;
    // A finger is captured by what it touches, and would never reach another cell.
    event.currentTarget.releasePointerCapture(event.pointerId);
  }

  /** A press becomes a drag once it leaves its cell. */
  function leave(): void {
    if (held) controller.chooseSquad(held.squad);
    controller.pointed = null;
    controller.pointedSquad = NO_SQUAD;
  }

  const isDrop = ({ currentTarget }: PointerEvent): boolean =>
    held !== null && held.element !== currentTarget;

  function dropOnCell(event: PointerEvent, cell: Cell): void {
    if (isDrop(event) && controller.intents[cell]) controller.chooseCell(cell);
  }

  /** Only in round zero: a withdrawal is too final to follow from a slip of the hand. */
  function dropOnRoster(event: PointerEvent): void {
    if (held && isDrop(event) && isPlacing(view) && isOnField(view, held.squad)) controller.leave();
  }

  const trackShift = ({ shiftKey }: KeyboardEvent | PointerEvent): void =>
    void (controller.marchOnly = shiftKey);

  useShortcuts([
    { keys: Object.keys(ARROWS), label: words.keyCursor, run: moveCursor },
    { keys: ['Enter', 'Space'], label: words.keyChoose },
    { keys: ['Shift+Enter'], label: words.keyMarchOnly },
    { keys: ['N'], label: words.keyNext, run: goToNextSquad },
    { keys: ['Escape'], label: words.keyDeselect, run: () => controller.select(NO_SQUAD) },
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
        {const friend = $derived(squadAt(view, controller.side, cell))}
        <rect
          bind:this={cellElements[cell]}
          role="gridcell"
          tabindex={cell === controller.cursor ? 0 : -1}
          aria-label={describeCell(view, cell)}
          aria-selected={friend !== NO_SQUAD && friend === controller.selected}
          data-thing="cell-{cellName(cell)}"
          data-testid="cell-{cellName(cell)}"
          class={{ live: canAct && (friend !== NO_SQUAD || controller.intents[cell]?.actions) }}
          x={column * CELL}
          y={row * CELL}
          width={CELL}
          height={CELL}
          onfocus={() => (controller.cursor = controller.pointed = cell)}
          onpointerenter={() => (controller.pointed = cell)}
          onpointerleave={leave}
          onpointerdown={(event) => grab(event, friend)}
          onpointerup={(event) => dropOnCell(event, cell)}
          onclick={() => controller.chooseCell(cell)}
          oncontextmenu={() => controller.select(NO_SQUAD)}
          onkeydown={(event) => pressOnKey(event, () => controller.chooseCell(cell))}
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
        aria-pressed={squad === controller.selected}
        data-thing="squad-{'ab'[side]}{rosterNumberOf(squad)}"
        data-testid="squad-{'ab'[side]}{rosterNumberOf(squad)}"
        class={['slot', { live: canAct && side === controller.side }]}
        transform="{translation(slot)} scale({slot.scale})"
        onfocus={() => ((controller.pointed = null), (controller.pointedSquad = squad))}
        onblur={() => (controller.pointedSquad = NO_SQUAD)}
        onpointerenter={() => (controller.pointedSquad = squad)}
        onpointerleave={leave}
        onpointerdown={(event) => grab(event, squad)}
        onpointerup={dropOnRoster}
        onclick={() => controller.chooseSquad(squad)}
        onkeydown={(event) => pressOnKey(event, () => controller.chooseSquad(squad))}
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
