import { settings } from './settings.svelte.ts';
import { zoomFor } from './zoom-levels.ts';

/** Keeps the whole interface in scale with the window and the size setting, while the calling component lives. */
export function useZoom(): void {
  function fit(): void {
    const zoom = window.fourFronts.zoom();
    const room = { width: innerWidth * zoom, height: innerHeight * zoom };
    const wanted = zoomFor(room, settings.current.size);
    // The window's size is known only to a pixel, so the smallest changes would swing to and fro.
    if (Math.abs(wanted / zoom - 1) > 0.004) window.fourFronts.setZoom(wanted);
  }

  $effect(() => {
    fit();
    addEventListener('resize', fit);
    return () => removeEventListener('resize', fit);
  });
}
