<script lang="ts">
  import { untrack } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import type { GameMap } from '#worker/games/steam-diesel/rules/map.ts';
  import { say } from '#renderer/app/language.ts';
  import { settings } from '#renderer/app/settings.svelte.ts';
  import { getGround } from '#renderer/play/ground/context.ts';
  import { schemeFor } from '../art/colours.ts';
  import { mapWords } from '../words/map.ts';
  import { Brush } from './brush.ts';
  import type { Camera } from './camera.svelte.ts';
  import { contains, type Box } from './geometry.ts';
  import { Chunks } from './ground/chunks.ts';
  import { sceneryOf } from './ground/places.ts';
  import { sheetAhead, windowOf } from './sheet.ts';

  /**
   * A map that pans and zooms, and fills its parent. Drawing a canvas costs far more than sliding one, so a pan
   * slides a canvas that is larger than the screen, and draws again only when that runs out.
   */
  interface Props extends HTMLAttributes<HTMLDivElement> {
    /** Its size never changes. */
    map: GameMap;
    camera: Camera;
    /** Draws all that lies on the ground. It is called again when anything that it has read changes. */
    paint: (brush: Brush) => void;
    /** While true, it is called for every frame. */
    isAnimated?: boolean;
  }

  const { map, camera, paint, isAnimated = false, ...handlers }: Props = $props();
  const ground = getGround();
  const place = $derived(ground().place);
  const light = $derived(ground().light);
  const weather = $derived(ground().weather);
  const ratio = $derived(devicePixelRatio.current ?? 1);
  const scheme = $derived(schemeFor(settings.isDark));
  const chunks = $derived(
    new Chunks(
      untrack(() => map),
      { scheme, ground: { place, light, weather } },
      ratio,
    ),
  );
  const k = $derived(camera.transform.k);
  const shown = $derived(windowOf(camera.transform, camera.size, ratio));

  let canvas: HTMLCanvasElement;
  let glass: HTMLDivElement;
  /** Counts the calls for another drawing. */
  let frame = $state(0);
  let isSharp = $state(true);
  const drawsEachFrame = $derived(isAnimated || !isSharp);
  /** What the canvas holds, and what a pan has asked it to hold next. */
  let sheet: Box | null = null;
  let asked: Box | null = null;
  let shownBefore: Box | null = null;

  export function focus(): void {
    glass.focus();
  }

  function slide({ x, y }: Box): void {
    canvas.style.transform = `translate(${(x - shown.x) / ratio}px, ${(y - shown.y) / ratio}px)`;
  }

  function draw(box: Box): void {
    const { width, height } = box;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    Object.assign(canvas.style, { width: `${width / ratio}px`, height: `${height / ratio}px` });
    const context = canvas.getContext('2d', { alpha: false }) as CanvasRenderingContext2D;
    chunks.show(map);
    isSharp = chunks.draw(context, { k: k * ratio, x: -box.x, y: -box.y }, camera.isZooming);
    paint(new Brush(context, map.grid, { k, x: -box.x / ratio, y: -box.y / ratio }, scheme, ratio));
    untrack(() => slide(box));
  }

  $effect.pre(() => camera.makeRoom(sceneryOf({ place }) !== null));
  $effect(() => {
    const used = chunks;
    return () => used.clear();
  });
  $effect(() => {
    void frame;
    if (camera.size.width === 0) return;
    sheet = asked ?? untrack(() => shown);
    asked = null;
    draw(sheet);
  });
  $effect(() => {
    const before = shownBefore ?? shown;
    shownBefore = shown;
    if (!sheet || drawsEachFrame) return;
    if (contains(sheet, shown)) return slide(sheet);
    asked = sheetAhead(shown, before, ratio);
    untrack(() => frame++);
  });
  $effect(() => {
    if (!drawsEachFrame) return undefined;
    const request = requestAnimationFrame(() => frame++);
    void frame;
    return () => cancelAnimationFrame(request);
  });
</script>

<canvas aria-hidden="true" data-testid="map-sheet" bind:this={canvas}></canvas>
<!-- svelte-ignore a11y_no_noninteractive_tabindex (the map handles the arrow keys itself) -->
<div
  role="application"
  tabindex="0"
  aria-label={say(mapWords.map)}
  data-testid="map"
  data-transform="{camera.transform.x} {camera.transform.y} {camera.transform.k}"
  data-zooming={camera.isZooming || !isSharp}
  bind:this={glass}
  {...handlers}
  {@attach camera.attach}
></div>

<style>
  canvas {
    position: absolute;
    inset: 0 auto auto 0;
    /* It is never stretched, but at a fractional scale a rounding error would be enough to blur it. */
    image-rendering: pixelated;
    will-change: transform;
  }
  div {
    position: absolute;
    inset: 0;
    outline-color: var(--accent);
    outline-offset: -2px;
    touch-action: none;
  }
</style>
