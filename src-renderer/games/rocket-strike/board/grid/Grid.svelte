<script lang="ts">
  import type { Seat } from '#worker/core/game.ts';
  import {
    cellAt,
    cellName,
    columnOf,
    COLUMNS,
    rowOf,
    ROWS,
    type Cell,
  } from '#worker/games/rocket-strike/rules/range/grid.ts';
  import type { Range } from '#worker/games/rocket-strike/rules/range/range.ts';
  import { say } from '#renderer/app/language.ts';
  import { stateNames } from '#renderer/games/rocket-strike/words/grid.ts';
  import { ARROWS, pressOnKey } from '#renderer/ui/input.ts';
  import Buildings from './Buildings.svelte';
  import { cellStates, ruinsOn } from './cell-states.ts';
  import CellMark from './CellMark.svelte';
  import { CELL_SIZE, centreOf, nearestCell } from './geometry.ts';
  import Paper from './Paper.svelte';

  /** One side's secret grid. It draws whatever `range` holds, so give it a view. */
  interface Props {
    range: Range;
    owner: Seat;
    look: 'scope' | 'plan';
    label: string;
    /** Only for a grid that is seen in full. */
    showsLayout?: boolean;
    /** The layout comes into sight object by object. */
    isOpening?: boolean;
    letters?: string;
    /** The cells that picking a cell would strike. Without it nothing is previewed. */
    reach?: (cell: Cell) => readonly Cell[];
    /** Ringed as the latest shot. */
    latest?: readonly Cell[];
    hinted?: readonly Cell[];
    onpick?: (cell: Cell) => void;
  }

  const {
    range,
    owner,
    look,
    label,
    showsLayout = false,
    isOpening = false,
    letters,
    reach,
    latest = [],
    hinted = [],
    onpick,
  }: Props = $props();
  const id = $props.id();

  let element: SVGSVGElement | undefined;
  let cursor = $state(cellAt(Math.floor(COLUMNS / 2), ROWS / 2 - 1));
  let isPointedAt = $state(false);
  let hasKeys = $state(false);

  const states = $derived(cellStates(range, owner, look === 'scope' && !showsLayout));
  const ruins = $derived(showsLayout ? ruinsOn(range, owner) : []);
  const aimed = $derived(isPointedAt || hasKeys ? (reach?.(cursor) ?? []) : []);

  export function focus(): void {
    element?.focus();
    hasKeys = true;
  }

  function onkeydown(event: KeyboardEvent): void {
    hasKeys = true;
    pressOnKey(event, () => onpick?.(cursor));
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const [across, down] = ARROWS[event.key];
    cursor = nearestCell(columnOf(cursor) + across, rowOf(cursor) + down);
  }
</script>

{#snippet frames(cells: readonly Cell[], kind: string)}
  {#each cells as cell (cell)}
    <rect
      class="frame {kind}"
      data-testid={kind}
      transform={centreOf(cell)}
      x="-11"
      y="-11"
      width="22"
      height="22"
      rx="3"
    />
  {/each}
{/snippet}

<Paper
  {look}
  {letters}
  role="grid"
  tabindex={0}
  aria-label={label}
  aria-activedescendant="{id}-{cursor}"
  data-thing="grid-{owner}"
  data-testid="grid-{owner}"
  {onkeydown}
  onfocus={(event) => (hasKeys = event.currentTarget.matches(':focus-visible'))}
  onblur={() => (hasKeys = false)}
  {@attach (svg: SVGSVGElement) => void (element = svg)}
>
  {#if showsLayout}
    <Buildings {range} {owner} isAppearing={isOpening} />
  {/if}
  {#each { length: ROWS }, row (row)}
    <g role="row">
      {#each { length: COLUMNS }, column (column)}
        {const cell = $derived(cellAt(column, row))}
        <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the grid takes the keys) -->
        <g
          role="gridcell"
          id="{id}-{cell}"
          aria-label="{cellName(cell, letters)}, {say(stateNames[states[cell]])}"
          data-thing="cell-{owner}-{cellName(cell).toLowerCase()}"
          data-testid="cell-{owner}-{cellName(cell).toLowerCase()}"
          class={{ armed: reach }}
          transform={centreOf(cell)}
          onpointermove={() => ([cursor, isPointedAt] = [cell, true])}
          onpointerleave={() => (isPointedAt = false)}
          onclick={() => onpick?.(cell)}
        >
          <rect
            x={-CELL_SIZE / 2}
            y={-CELL_SIZE / 2}
            width={CELL_SIZE}
            height={CELL_SIZE}
            fill="transparent"
          />
          <CellMark state={states[cell]} isRuin={ruins.includes(cell)} />
        </g>
      {/each}
    </g>
  {/each}
  <g aria-hidden="true">
    {@render frames(latest, 'latest')}
    {@render frames(hinted, 'hinted')}
    {@render frames(aimed, 'aimed')}
    {@render frames(hasKeys ? [cursor] : [], 'cursor')}
  </g>
</Paper>

<style>
  .armed {
    cursor: crosshair;
  }
  .frame {
    fill: none;
    stroke-width: 2;
    pointer-events: none;
  }
  .latest {
    stroke: var(--pen);
    stroke-width: 1;
  }
  .hinted {
    stroke: var(--hint);
    stroke-dasharray: 4 3;
  }
  .aimed {
    fill: var(--cargo);
    fill-opacity: 0.35;
    stroke: var(--cargo);
    stroke-width: 1.2;
  }
  .cursor {
    stroke: var(--focus);
  }
</style>
