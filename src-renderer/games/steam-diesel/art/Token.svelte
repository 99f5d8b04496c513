<script lang="ts">
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import type { Seat } from '#worker/core/game.ts';
  import { imageOf, type TokenId } from './tokens.ts';

  const { id, seat, size }: { id: TokenId; seat: Seat; size: number } = $props();
  const ratio = $derived(devicePixelRatio.current ?? 1);
  const { url, side } = $derived(imageOf(id, seat, Math.round(size * ratio)));
  const width = $derived(side / ratio);
</script>

<!-- Not a canvas: each of those is a layer of its own, and an army of them slows every frame of the window. -->
<img
  src={url}
  alt=""
  draggable="false"
  decoding="sync"
  style:width="{width}px"
  style:height="{width}px"
  style:margin="{(size - width) / 2}px"
/>

<style>
  img {
    display: block;
    flex: none;
    max-width: none;
  }
</style>
