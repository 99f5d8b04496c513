<script lang="ts">
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import type { Grid } from '#worker/games/steam-diesel/rules/hex.ts';
  import { settings } from '#renderer/app/settings.svelte.ts';
  import { schemeFor } from '../art/colours.ts';
  import { Brush } from './brush.ts';
  import { boundsOf, fitted, type Size, type Transform } from './geometry.ts';

  /** A still picture of a map, which fills its parent. */
  interface Props {
    grid: Grid;
    /** What part to show; all of it, unless given. */
    frame?: (size: Size) => Transform;
    paint: (brush: Brush) => void;
  }

  const { grid, frame, paint }: Props = $props();
  let width = $state(0);
  let height = $state(0);

  function draw(canvas: HTMLCanvasElement): void {
    const ratio = devicePixelRatio.current ?? 1;
    canvas.width = Math.round(width * ratio);
    canvas.height = Math.round(height * ratio);
    const context = canvas.getContext('2d');
    if (!context || width === 0 || height === 0) return;
    const transform = frame?.({ width, height }) ?? fitted(boundsOf(grid), { width, height });
    paint(new Brush(context, grid, transform, schemeFor(settings.isDark), ratio));
  }
</script>

<div bind:clientWidth={width} bind:clientHeight={height}>
  <canvas aria-hidden="true" {@attach draw}></canvas>
</div>

<style>
  div {
    position: relative;
    width: 100%;
    height: 100%;
  }
  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
  }
</style>
