<script lang="ts">
  import type { State } from '#worker/games/steam-diesel/rules/state.ts';
  import type { Brush } from './brush.ts';
  import { drawPieces, drawWorks } from './forces.ts';
  import Picture from './Picture.svelte';

  /** A whole position, which fills its parent. The view carries its set-up. */
  interface Props {
    view: State;
    /** Draws over the pieces. */
    annotate?: (brush: Brush, view: State) => void;
  }

  const { view, annotate }: Props = $props();

  function paint(brush: Brush): void {
    brush.ground(view.map);
    drawWorks(brush, view);
    drawPieces(brush, view);
    annotate?.(brush, view);
  }
</script>

<Picture grid={view.map.grid} {paint} />
