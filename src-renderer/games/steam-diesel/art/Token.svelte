<script lang="ts">
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import type { Seat } from '#worker/core/game.ts';
  import { spriteOf, type TokenId } from './tokens.ts';

  const { id, seat, size }: { id: TokenId; seat: Seat; size: number } = $props();

  function draw(canvas: HTMLCanvasElement): void {
    const ratio = devicePixelRatio.current ?? 1;
    const sprite = spriteOf(id, seat, Math.round(size * ratio));
    canvas.width = canvas.height = sprite.width;
    canvas.style.width = `${sprite.width / ratio}px`;
    canvas.style.margin = `${(size - sprite.width / ratio) / 2}px`;
    canvas.getContext('2d')?.drawImage(sprite, 0, 0);
  }
</script>

<canvas aria-hidden="true" {@attach draw}></canvas>

<style>
  canvas {
    display: block;
    flex: none;
  }
</style>
