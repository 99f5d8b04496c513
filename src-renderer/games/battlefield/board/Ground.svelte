<script lang="ts">
  import Tent from '~icons/game-icons/barracks-tent';
  import { Random } from '#worker/core/random.ts';
  import {
    campOf,
    CELLS,
    columnOf,
    COLUMNS,
    rowOf,
    ROWS,
    SIDES,
  } from '#worker/games/battlefield/rules/field.ts';
  import { CELL, centreOf, HEIGHT, translation, WIDTH } from './layout.ts';

  const { zoneColumns }: { zoneColumns: number } = $props();

  const zoneWidth = $derived(zoneColumns * CELL);
  const random = new Random(7);
  const tufts = Array.from({ length: 90 }, () => {
    const [x, y] = [14 + random.below(WIDTH - 28), 18 + random.below(HEIGHT - 28)];
    return `M${x} ${y}v-9m-4 9l-3-6m11 6l3-6`;
  }).join('');
  const checks = CELLS.filter((cell) => (rowOf(cell) + columnOf(cell)) % 2 === 1)
    .map((cell) => `M${columnOf(cell) * CELL} ${rowOf(cell) * CELL}h${CELL}v${CELL}h${-CELL}z`)
    .join('');
  const grid = [
    ...Array.from({ length: COLUMNS }, (_, column) => `M${column * CELL} 0V${HEIGHT}`),
    ...Array.from({ length: ROWS }, (_, row) => `M0 ${row * CELL}H${WIDTH}`),
  ].join('');
</script>

<g aria-hidden="true">
  <rect width={WIDTH} height={HEIGHT} fill="var(--map-ground)" />
  <path d={checks} fill="var(--map-check)" />
  <path class="road" d="M50 350C200 300 290 410 430 365S640 290 760 345S890 375 950 350" />
  <path
    class="ink contours"
    d="M590 95c40-50 150-60 210-25s20 85-50 95s-200-15-160-70zm40 3c30-28 100-32 135-12s8 46-35 50s-122-8-100-38zM150 590c30-55 140-70 215-40s55 85-20 105s-225-5-195-65zm48 0c22-30 92-38 138-20s30 46-14 56s-143-3-124-36z"
  />
  <path class="ink tufts" d={tufts} />
  <path class="ink grid" d={grid} />
  {#each SIDES as side (side)}
    <g style:color="var(--seat-{side})">
      <rect class="zone" x={side * (WIDTH - zoneWidth)} width={zoneWidth} height={HEIGHT} />
      <path class="border" d="M{side === 0 ? zoneWidth : WIDTH - zoneWidth} 0V{HEIGHT}" />
      <g transform={translation(centreOf(campOf(side)))}>
        <rect class="camp" x="-47" y="-47" width="94" height="94" rx="10" />
        <Tent x="-33" y="-35" width="66" height="66" />
        <!-- A guard hides the tent, so a pennant marks the camp too. -->
        <path class="pennant" d="M-44-44V-88L-10-76L-44-64" transform="scale({side === 0 ? 1 : -1} 1)" />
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
  .ink,
  .road {
    fill: none;
    stroke: var(--map-ink);
    stroke-linecap: round;
  }
  .road {
    stroke-width: 30;
    opacity: 0.07;
  }
  .contours {
    stroke-width: 1.5;
    opacity: 0.14;
  }
  .tufts {
    stroke-width: 1.6;
    opacity: 0.2;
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
  .pennant {
    fill: currentColor;
    stroke: currentColor;
    stroke-width: 3;
    stroke-linejoin: round;
  }
  text {
    fill: var(--map-ink);
    font: 700 20px var(--font-display);
    font-variant-numeric: lining-nums;
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
