<script lang="ts">
  import { parseHex } from '#worker/games/steam-diesel/rules/hex.ts';
  import { describePiece, isFree } from '#worker/games/steam-diesel/rules/pieces.ts';
  import { ENAMEL } from './art/colours.ts';
  import { sketch } from './art/sketch.ts';
  import type { Brush } from './board/brush.ts';
  import { drawWorks } from './board/forces.ts';
  import { boundsOf, covering, type Size, type Transform } from './board/geometry.ts';
  import { drawShot } from './board/marks.ts';
  import Picture from './board/Picture.svelte';

  const SHOWN = { width: 7, height: 4.7 };
  const scene = sketch(`
    .  .  .  ~  ~  ~  .  .  .
     .  .  .  ~  ~  .  ^  .  .
    .  .  I  ~  ~  .  .  i  .
     .  H  ~  ~Y .  x  .  .  .
    .  .  .  ~  ~  .  .  ~d ~
     .  M  .  @  .  .  ~  ~  ~
    .  .  .  .  .  .  ~  ~  ~`);
  const { grid } = scene.map;

  function frame(size: Size): Transform {
    return covering(boundsOf(grid), SHOWN, size);
  }

  function paint(brush: Brush): void {
    brush.ground(scene.map);
    drawWorks(brush, scene);
    drawShot(brush, parseHex(grid, '3,3'), parseHex(grid, '5,3'), ENAMEL.brassLight);
    for (const hex of scene.pieces.keys()) {
      if (isFree(scene, hex)) continue;
      const { id, seat } = describePiece(scene, hex);
      brush.token(id, seat, brush.at(hex), 1.12);
    }
  }
</script>

<Picture {grid} {frame} {paint} />
