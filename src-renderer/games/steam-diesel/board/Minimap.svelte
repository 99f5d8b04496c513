<script lang="ts">
  import type { GameMap } from '#worker/games/steam-diesel/rules/map.ts';
  import type { State } from '#worker/games/steam-diesel/rules/state.ts';
  import { getGround } from '#renderer/play/ground/context.ts';
  import type { Camera } from './camera.svelte.ts';
  import { boundsOf, fitted, toMap, toScreen, visibleBox } from './geometry.ts';
  import { drawDots } from './overview.ts';
  import Picture from './Picture.svelte';

  const LARGEST = { width: 260, height: 112 };

  const { map, view, camera }: { map: GameMap; view: State; camera: Camera } = $props();
  const ground = getGround();

  const bounds = $derived(boundsOf(map.grid));
  const k = $derived(fitted(bounds, LARGEST).k);
  const size = $derived({ width: Math.round(bounds.width * k), height: Math.round(bounds.height * k) });
  const transform = $derived(fitted(bounds, size));
  const visible = $derived(visibleBox(camera.transform, camera.size));
  const corner = $derived(toScreen(transform, visible));

  function steer(event: PointerEvent & { currentTarget: Element }): void {
    if (event.buttons !== 1) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const { left, top } = event.currentTarget.getBoundingClientRect();
    camera.jumpTo(toMap(transform, { x: event.clientX - left, y: event.clientY - top }));
  }
</script>

<!-- The keys pan the map itself, so this is for the pointer alone. -->
<div
  class="minimap"
  aria-hidden="true"
  data-testid="minimap"
  style:width="{size.width}px"
  style:height="{size.height}px"
  onpointerdown={steer}
  onpointermove={steer}
>
  <div><Picture grid={map.grid} paint={(brush) => brush.ground(map, ground())} /></div>
  <div><Picture grid={map.grid} paint={(brush) => drawDots(brush, view)} /></div>
  <div
    class="window"
    style:transform="translate({corner.x}px, {corner.y}px)"
    style:width="{visible.width * k}px"
    style:height="{visible.height * k}px"
  ></div>
</div>

<style>
  .minimap {
    position: absolute;
    right: 10px;
    bottom: 10px;
    overflow: hidden;
    border-radius: 4px;
    outline: 2px solid var(--accent);
    background: var(--sunken);
    cursor: pointer;
    touch-action: none;
  }
  .minimap div {
    position: absolute;
    inset: 0;
  }
  .window {
    border: 1.5px solid var(--text);
    border-radius: 2px;
    will-change: transform;
  }
</style>
