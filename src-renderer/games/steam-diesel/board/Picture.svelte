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
  let room: DOMRectReadOnly | undefined = $state.raw();

  function draw(canvas: HTMLCanvasElement): void {
    const ratio = devicePixelRatio.current ?? 1;
    canvas.width = Math.round((room?.width ?? 0) * ratio);
    canvas.height = Math.round((room?.height ?? 0) * ratio);
    // A whole number of the display's pixels, so that the picture is never resampled.
    const [width, height] = [canvas.width / ratio, canvas.height / ratio];
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    const context = canvas.getContext('2d');
    if (!context || width === 0 || height === 0) return;
    const transform = frame?.({ width, height }) ?? fitted(boundsOf(grid), { width, height });
    paint(new Brush(context, grid, transform, schemeFor(settings.isDark), ratio));
  }
</script>

<div bind:contentRect={room}>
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
    inset: 0 auto auto 0;
  }
</style>
