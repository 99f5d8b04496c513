<script lang="ts">
  import Castle from '~icons/game-icons/castle';
  import Grass from '~icons/game-icons/grass';
  import Peaks from '~icons/game-icons/peaks';
  import Pine from '~icons/game-icons/pine-tree';
  import Village from '~icons/game-icons/village';
  import Windmill from '~icons/game-icons/windmill';
  import { Random } from '#worker/core/random.ts';
  import type { Icon } from '#renderer/ui/icon.ts';

  /** In percent of the map, like the missions' places; `size` is in percent of its width. */
  type Patch = readonly [Picture: Icon, x: number, y: number, size: number, count?: number, spread?: number];

  const PATCHES: readonly Patch[] = [
    [Pine, 33, 48, 4, 9, 14],
    [Pine, 42, 69, 4, 7, 10],
    [Pine, 12, 16, 4, 14, 20],
    [Pine, 90, 84, 4, 12, 16],
    [Peaks, 38, 14, 8],
    [Peaks, 47, 12, 10],
    [Peaks, 55, 9, 6],
    [Grass, 63, 90, 2.5, 6, 12],
    [Windmill, 11, 40, 6],
    [Village, 5, 91, 6],
    [Village, 65, 47, 7],
    [Castle, 94, 8, 8],
  ];

  const random = new Random(3);
  const marks = PATCHES.flatMap(([Picture, x, y, size, count = 1, spread = 0]) =>
    Array.from({ length: count }, () => {
      const [left, top] = [x, y].map((centre) => centre + (random.fraction() - 0.5) * spread);
      return { Picture, left, top, size };
    }),
  );
</script>

<div class="land" data-game="battlefield">
  <svg class="river" viewBox="0 0 100 100" preserveAspectRatio="none">
    <path d="M30-2C24 14 30 26 22 38S18 56 12 66S8 84 16 102" />
    <path d="M102 34C92 36 84 28 78 30S72 12 76-2" />
  </svg>
  {#each marks as { Picture, left, top, size }, index (index)}
    <span style:left="{left}%" style:top="{top}%" style:font-size="{size}cqw"><Picture /></span>
  {/each}
</div>

<style>
  .land {
    position: relative;
    width: 100%;
    height: 100%;
    overflow: hidden;
    background: radial-gradient(var(--map-ground) 45%, var(--map-margin) 115%);
    container-type: size;
  }
  .river {
    width: 100%;
    height: 100%;
  }
  path {
    fill: none;
    stroke: var(--seat-1);
    stroke-width: 14;
    opacity: 0.28;
    vector-effect: non-scaling-stroke;
  }
  span {
    position: absolute;
    display: flex;
    color: color-mix(in srgb, var(--map-ink) 38%, var(--map-ground));
    translate: -50% -50%;
  }
</style>
