<script lang="ts">
  import { untrack } from 'svelte';
  import { NO_HEX } from '#worker/games/steam-diesel/rules/hex.ts';
  import { useShortcuts } from '#renderer/app/shortcuts.svelte.ts';
  import type { Point } from '#renderer/play/drawing/points.ts';
  import type { InputController } from '../input/controller.svelte.ts';
  import { mapKeys } from '../input/keys.ts';
  import { Show } from './show.svelte.ts';
  import { Overlay } from './overlay.svelte.ts';
  import Surface from './Surface.svelte';

  const LASSO_PIXELS = 6;
  /** Pixels round an ending, for its smoke and to clear the minimap. */
  const ENDING_ROOM = 90;

  const { controller }: { controller: InputController } = $props();
  const { session, camera } = untrack(() => controller);
  const { map } = session.setup;
  const overlay = untrack(() => new Overlay(controller));
  const show = new Show(session);
  const focus = $derived(show.ending?.focus ?? NO_HEX);

  let surface: Surface | undefined = $state();
  let lassoStart: Point | null = $state.raw(null);
  let pointer: Point = $state.raw({ x: 0, y: 0 });

  const lasso = $derived.by(() => {
    if (!lassoStart) return null;
    const [width, height] = [Math.abs(pointer.x - lassoStart.x), Math.abs(pointer.y - lassoStart.y)];
    const corner = { x: Math.min(pointer.x, lassoStart.x), y: Math.min(pointer.y, lassoStart.y) };
    return width + height > LASSO_PIXELS ? { ...corner, width, height } : null;
  });

  // The result narrows the board, so it looks again whenever the size changes.
  $effect(() => {
    if (focus !== NO_HEX && camera.size.width > 0) camera.reveal(focus, ENDING_ROOM);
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

  useShortcuts(untrack(() => mapKeys(controller, () => surface?.focus())));
</script>

<Surface
  {map}
  {camera}
  paint={(brush) => show.draw(brush, overlay)}
  isAnimated={show.isAnimated}
  bind:this={surface}
  onpointermove={track}
  onpointerdown={press}
  onpointercancel={() => (lassoStart = null)}
  onpointerleave={() => (controller.cursor = NO_HEX)}
  onclick={click}
  oncontextmenu={goBack}
/>
{#if lasso}
  <div
    style:translate="{lasso.x}px {lasso.y}px"
    style:width="{lasso.width}px"
    style:height="{lasso.height}px"
  ></div>
{/if}

<style>
  div {
    position: absolute;
    inset: 0 auto auto 0;
    border: 1.5px dashed var(--accent);
    background: color-mix(in srgb, var(--accent) 15%, transparent);
    pointer-events: none;
  }
</style>
