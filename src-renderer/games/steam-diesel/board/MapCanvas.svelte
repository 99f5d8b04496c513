<script lang="ts">
  import { untrack } from 'svelte';
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import { NO_HEX } from '#worker/games/steam-diesel/rules/hex.ts';
  import { say } from '#renderer/app/language.ts';
  import { settings } from '#renderer/app/settings.svelte.ts';
  import { useShortcuts } from '#renderer/app/shortcuts.svelte.ts';
  import { schemeFor } from '../art/colours.ts';
  import type { InputController } from '../input/controller.svelte.ts';
  import { mapKeys } from '../input/keys.ts';
  import { mapWords } from '../words/map.ts';
  import { awaitedHex, drawScene, type Scene } from './animation.ts';
  import { Chunks } from './chunks.ts';
  import { drawPieces, drawWorks } from './forces.ts';
  import { beginFrame } from './frame.ts';
  import type { Point } from './geometry.ts';
  import { Overlay } from './overlay.svelte.ts';

  const LASSO_PIXELS = 6;

  const { controller }: { controller: InputController } = $props();
  const { session, camera } = untrack(() => controller);
  const { map } = session.setup;
  const overlay = untrack(() => new Overlay(controller));
  const scheme = $derived(schemeFor(settings.isDark));
  const chunks = $derived(new Chunks(map, scheme));
  const ratio = $derived(devicePixelRatio.current ?? 1);
  const startTimes = new WeakMap<object, number>();

  let canvas: HTMLCanvasElement | undefined = $state();
  /** Counts frames while something moves or the ground is being painted, so that each is drawn. */
  let frame = $state(0);
  let isSharp = $state(true);
  let lassoStart: Point | null = $state.raw(null);
  let pointer: Point = $state.raw({ x: 0, y: 0 });

  const lasso = $derived.by(() => {
    if (!lassoStart) return null;
    const [width, height] = [Math.abs(pointer.x - lassoStart.x), Math.abs(pointer.y - lassoStart.y)];
    const corner = { x: Math.min(pointer.x, lassoStart.x), y: Math.min(pointer.y, lassoStart.y) };
    return width + height > LASSO_PIXELS ? { ...corner, width, height } : null;
  });

  function scenes(): Scene[] {
    const now = performance.now();
    return session.playback.effects.map((effect) => {
      if (!startTimes.has(effect)) startTimes.set(effect, now);
      return { event: effect.event, age: (now - (startTimes.get(effect) ?? now)) / settings.tempo };
    });
  }

  function draw(surface: HTMLCanvasElement): void {
    void frame;
    if (camera.size.width === 0) return;
    const { brush, isFinal } = beginFrame(surface, camera, chunks, ratio);
    isSharp = isFinal;
    const playing = scenes();
    overlay.drawUnderPieces(brush);
    drawWorks(brush, session.view);
    drawPieces(brush, session.view, awaitedHex(playing));
    for (const scene of playing) drawScene(brush, session.view, scene);
    overlay.drawOverPieces(brush);
  }

  $effect(() => {
    if (session.playback.effects.length === 0 && isSharp) return undefined;
    const request = requestAnimationFrame(() => frame++);
    void frame;
    return () => cancelAnimationFrame(request);
  });

  /** A mouse event's own offsets are rounded to whole pixels, which are coarse on a dense display. */
  function track(event: PointerEvent & { currentTarget: Element }): void {
    const { left, top } = event.currentTarget.getBoundingClientRect();
    pointer = { x: event.clientX - left, y: event.clientY - top };
    const isDragging = event.type === 'pointermove' && event.buttons !== 0;
    if (!isDragging) controller.cursor = camera.hexAt(pointer);
  }

  function press(event: PointerEvent & { currentTarget: Element }): void {
    track(event);
    if (!event.shiftKey || event.button !== 0) return;
    lassoStart = pointer;
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function click(event: MouseEvent): void {
    const box = lasso;
    const hex = camera.hexAt(pointer);
    lassoStart = null;
    if (box) {
      controller.selectWhere((post) => {
        const { x, y } = camera.pointOf(post);
        return x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
      });
    } else if (event.shiftKey) controller.toggle(hex);
    else if (event.ctrlKey || event.metaKey) controller.addWaypoint(hex);
    else controller.activate(hex);
  }

  function goBack(event: MouseEvent): void {
    event.preventDefault();
    controller.back();
  }

  useShortcuts(untrack(() => mapKeys(controller, () => canvas?.focus())));
</script>

<!-- svelte-ignore a11y_no_interactive_element_to_noninteractive_role (the map handles the arrow keys itself) -->
<canvas
  role="application"
  tabindex="0"
  aria-label={say(mapWords.map)}
  data-testid="map"
  data-transform="{camera.transform.x} {camera.transform.y} {camera.transform.k}"
  data-zooming={camera.isZooming || !isSharp}
  bind:this={canvas}
  onpointermove={track}
  onpointerdown={press}
  onpointercancel={() => (lassoStart = null)}
  onpointerleave={() => (controller.cursor = NO_HEX)}
  onclick={click}
  oncontextmenu={goBack}
  {@attach camera.attach}
  {@attach draw}
></canvas>
{#if lasso}
  <div
    style:translate="{lasso.x}px {lasso.y}px"
    style:width="{lasso.width}px"
    style:height="{lasso.height}px"
  ></div>
{/if}

<style>
  canvas,
  div {
    position: absolute;
    inset: 0 auto auto 0;
  }
  canvas {
    width: 100%;
    height: 100%;
    outline-color: var(--accent);
    outline-offset: -2px;
    touch-action: none;
  }
  div {
    border: 1.5px dashed var(--accent);
    background: color-mix(in srgb, var(--accent) 15%, transparent);
    pointer-events: none;
  }
</style>
