<script lang="ts">
  import type { State } from '#worker/games/steam-diesel/rules/state.ts';
  import type { Brush } from './map/brush.ts';
  import { drawDots } from './map/overview.ts';
  import Picture from './map/Picture.svelte';

  const { view }: { view: State } = $props();

  function paint(brush: Brush): void {
    brush.ground(view.map);
    drawDots(brush, view);
  }
</script>

<Picture grid={view.map.grid} {paint} />
