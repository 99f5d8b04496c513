<script lang="ts">
  import type { State } from '#worker/games/steam-diesel/rules/state.ts';
  import { getGround } from '#renderer/play/ground/context.ts';
  import type { Brush } from './board/brush.ts';
  import { boundsOf, fitted, type Size, type Transform } from './board/geometry.ts';
  import { sceneryOf } from './board/ground/places.ts';
  import { drawDots } from './board/overview.ts';
  import Picture from './board/Picture.svelte';

  const { view }: { view: State } = $props();
  const ground = getGround();

  function frame(size: Size): Transform {
    return fitted(boundsOf(view.map.grid, sceneryOf(ground()) !== null), size);
  }

  function paint(brush: Brush): void {
    brush.ground(view.map, ground());
    drawDots(brush, view);
  }
</script>

<Picture grid={view.map.grid} {frame} {paint} />
