import { Brush } from './brush.ts';
import type { Camera } from './camera.svelte.ts';
import type { Chunks } from './chunks.ts';

/** Covers a canvas with the ground that `camera` sees. Unless `isFinal`, the next frame should be drawn too. */
export function beginFrame(
  canvas: HTMLCanvasElement,
  { size, transform, isZooming }: Camera,
  chunks: Chunks,
  ratio: number,
): { brush: Brush; isFinal: boolean } {
  const [width, height] = [Math.round(size.width * ratio), Math.round(size.height * ratio)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
  const view = { k: transform.k * ratio, x: transform.x * ratio, y: transform.y * ratio };
  const isFinal = chunks.draw(context, view, isZooming);
  return { brush: new Brush(context, chunks.map.grid, transform, chunks.scheme, ratio), isFinal };
}
