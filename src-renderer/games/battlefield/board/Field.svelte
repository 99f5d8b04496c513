<script lang="ts">
  import Tent from '~icons/game-icons/barracks-tent';
  import {
    campOf,
    CELLS,
    columnOf,
    COLUMNS,
    rowOf,
    ROWS,
    SIDES,
  } from '#worker/games/battlefield/rules/field.ts';
  import { box, repeat } from '#renderer/play/drawing/paths.ts';
  import { translation } from '#renderer/play/drawing/points.ts';
  import { getGround } from '#renderer/play/ground/context.ts';
  import { CELL, centreOf, HEIGHT, WIDTH } from './layout.ts';
  import { sceneryOf } from './ground/places/index.ts';

  /** What the rules draw on the ground: cells, zones and camps. */
  const { zoneColumns }: { zoneColumns: number } = $props();
  const ground = getGround();

  const zoneWidth = $derived(zoneColumns * CELL);
  const checks = CELLS.filter((cell) => (rowOf(cell) + columnOf(cell)) % 2 === 1)
    .map((cell) => box(columnOf(cell) * CELL, rowOf(cell) * CELL, CELL, CELL))
    .join('');
  const grid =
    repeat(COLUMNS, (column) => `M${column * CELL} 0V${HEIGHT}`) +
    repeat(ROWS, (row) => `M0 ${row * CELL}H${WIDTH}`);
</script>

<g aria-hidden="true" class={{ scenic: sceneryOf(ground()) }}>
  <path class="checks" d={checks} />
  <path class="ink grid" d={grid} />
  {#each SIDES as side (side)}
    <g style:color="var(--seat-{side})">
      <rect class="zone" x={side * (WIDTH - zoneWidth)} width={zoneWidth} height={HEIGHT} />
      <path class="border" d="M{side === 0 ? zoneWidth : WIDTH - zoneWidth} 0V{HEIGHT}" />
      <g transform={translation(centreOf(campOf(side)))}>
        <rect class="camp" x="-47" y="-47" width="94" height="94" rx="10" />
        <Tent x="-33" y="-35" width="66" height="66" />
      </g>
    </g>
  {/each}
  <rect class="ink frame" width={WIDTH} height={HEIGHT} />
  {#each { length: COLUMNS }, column}
    <text x={(column + 0.5) * CELL} y="-15">{column}</text>
  {/each}
  {#each { length: ROWS }, row}
    <text x="-14" y={(row + 0.5) * CELL}>{row}</text>
    <text x={WIDTH + 14} y={(row + 0.5) * CELL}>{row}</text>
  {/each}
</g>

<style>
  .ink {
    fill: none;
    stroke: var(--map-ink);
    stroke-linecap: round;
  }
  .checks {
    fill: light-dark(#5c4a260e, #00000016);
  }
  .grid {
    opacity: 0.2;
  }
  .frame {
    stroke-width: 3;
    opacity: 0.7;
  }
  .zone {
    fill: currentColor;
    opacity: 0.08;
  }
  .border {
    stroke: currentColor;
    stroke-width: 3;
    stroke-dasharray: 12 8;
    opacity: 0.6;
  }
  .camp {
    fill: currentColor;
    fill-opacity: 0.22;
    stroke: currentColor;
    stroke-width: 6;
    stroke-dasharray: 6 3;
  }
  .scenic .grid {
    stroke-width: 1.5;
    opacity: 0.34;
  }
  .scenic .border {
    opacity: 0.9;
  }
  .scenic text {
    stroke: var(--map-margin);
    stroke-width: 6;
    stroke-linejoin: round;
    paint-order: stroke;
    font-size: 22px;
  }
  text {
    fill: var(--map-ink);
    font: 700 20px var(--font-display);
    font-variant-numeric: lining-nums;
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
