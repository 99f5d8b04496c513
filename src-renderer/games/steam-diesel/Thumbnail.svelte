<script lang="ts">
  import type { State } from '#worker/games/steam-diesel/rules/state.ts';
  import type { Brush } from './board/brush.ts';
  import { drawDots } from './board/overview.ts';
  import Picture from './board/Picture.svelte';

  const { view }: { view: State } = $props();

  function paint(brush: Brush): void {
    brush.ground(view.map);
    drawDots(brush, view);
  }
</script>

<Picture grid={view.map.grid} {paint} />
