<script lang="ts">
  import { cellName, CELLS, columnOf, rowOf, SIDES } from '#worker/games/battlefield/rules/field.ts';
  import { createState, firstSquadOf, NO_SQUAD } from '#worker/games/battlefield/rules/state.ts';
  import type { SquadKey } from '#worker/games/battlefield/workshop/edits.ts';
  import { setupOf } from '#worker/games/battlefield/workshop/sketch.ts';
  import type { Flaw } from '#worker/workshop/definition.ts';
  import { say } from '#renderer/app/language.ts';
  import { translation } from '#renderer/play/drawing/points.ts';
  import CampFlags from '../board/ending/CampFlags.svelte';
  import { CELL, centreOf } from '../board/layout.ts';
  import Pieces from '../board/Pieces.svelte';
  import Sheet from '../board/Sheet.svelte';
  import Shield from '../board/Shield.svelte';
  import { isTroop, type Bench, type Spot } from './bench.svelte.ts';
  import { RESERVE_BOXES } from './layout.ts';
  import Spots from './Spots.svelte';
  import { editorWords as words } from './words.ts';

  const { bench, flaws }: { bench: Bench; flaws: readonly Flaw[] } = $props();
  let spots: Spots | undefined = $state();
  let pointed: Spot | null = $state.raw(null);
  let dragged: SquadKey | null = $state.raw(null);

  /** A drag shows its result, and changes nothing until the squad is dropped. */
  const shown = $derived((dragged && pointed && bench.afterMove(dragged, pointed)) ?? bench.sketch);
  const view = $derived(createState(setupOf(shown, bench.ruleset)));
  const selected = $derived(dragged ?? bench.held);
  const marks = $derived(
    CELLS.flatMap((cell) => {
      const flaw = flaws.find(({ cells }) => cells?.includes(cellName(cell)));
      return flaw ? { cell, tone: flaw.isWarning ? 'warning' : 'danger' } : [];
    }),
  );

  export const focusCursor = (): void => spots?.focusCursor();
</script>

<Sheet {view} data-testid="board" style="touch-action: none">
  <g class={{ dragging: dragged }}>
    <CampFlags />
    {#each SIDES as side (side)}
      {const box = $derived(RESERVE_BOXES[side])}
      <g class="reserve" style:color="var(--seat-{side})" aria-hidden="true">
        <rect {...box} />
        <text x={box.x + box.width / 2} y="-15">{say(words.reserve)}</text>
      </g>
    {/each}
    {#each marks as { cell, tone } (cell)}
      <rect
        class="mark"
        data-testid="flaw-{cellName(cell)}"
        style:color="var(--{tone})"
        x={columnOf(cell) * CELL + 3}
        y={rowOf(cell) * CELL + 3}
        width={CELL - 6}
        height={CELL - 6}
      />
    {/each}
    <Spots bind:this={spots} bind:pointed bind:dragged {bench} flawed={marks.map(({ cell }) => cell)} />
    <g pointer-events="none" style:--tempo={dragged ? undefined : 0}>
      <Pieces {view} selected={selected ? firstSquadOf(selected.side) + selected.index : NO_SQUAD} />
      {#each marks as { cell, tone } (cell)}
        <g class="badge" transform={translation(centreOf(cell))} aria-hidden="true">
          <circle cx="36" cy="-36" r="16" fill="var(--{tone})" />
          <text x="36" y="-36">!</text>
        </g>
      {/each}
      {#if pointed && 'cell' in pointed && isTroop(bench.tool) && !selected && !bench.squadAt(pointed)}
        <g transform={translation(centreOf(pointed.cell))} opacity="0.5" aria-hidden="true">
          <Shield side={bench.sideAt(pointed)} type={bench.tool} />
        </g>
      {/if}
    </g>
  </g>
</Sheet>

<style>
  .dragging :global(*) {
    cursor: grabbing !important;
  }
  .reserve rect {
    rx: 12px;
    fill: currentColor;
    fill-opacity: 0.08;
    stroke: currentColor;
    stroke-width: 2;
    stroke-dasharray: 6 6;
    stroke-opacity: 0.5;
  }
  text {
    fill: var(--map-ink);
    font: 700 20px var(--font-display);
    text-anchor: middle;
    dominant-baseline: central;
  }
  .reserve text {
    stroke: var(--map-margin);
    stroke-width: 6;
    stroke-linejoin: round;
    paint-order: stroke;
  }
  .badge circle {
    stroke: var(--surface);
    stroke-width: 3;
  }
  .badge text {
    fill: var(--surface);
    font-size: 26px;
  }
  .mark {
    rx: 8px;
    fill: currentColor;
    fill-opacity: 0.35;
    stroke: currentColor;
    stroke-width: 6;
  }
</style>
