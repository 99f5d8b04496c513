<script lang="ts">
  import { generateMap } from '#worker/games/steam-diesel/rules/generator.ts';
  import type { Brush } from '../board/brush.ts';
  import { boundsOf, covering, type Size, type Transform } from '../board/geometry.ts';
  import Picture from '../board/Picture.svelte';

  const map = generateMap('36x64', 3);
  /** Hex widths. It leaves the frame out of sight, and is near enough for the ground's detail. */
  const SHOWN = { width: 40, height: 26 };

  const frame = (size: Size): Transform => covering(boundsOf(map.grid), SHOWN, size);
  const paint = (brush: Brush): void => brush.ground(map);
</script>

<div><Picture grid={map.grid} {frame} {paint} /></div>

<style>
  div {
    position: relative;
    height: 100%;
  }
  div::after {
    position: absolute;
    inset: 0;
    background: radial-gradient(
      color-mix(in srgb, var(--backdrop) 25%, transparent) 45%,
      color-mix(in srgb, var(--backdrop) 85%, transparent)
    );
    content: '';
  }
</style>
