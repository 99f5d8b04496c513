<script lang="ts">
  import type { Seat } from '#worker/core/game.ts';
  import { centreOf, distance, parseHex } from '#worker/games/steam-diesel/rules/hex.ts';
  import type { UnitId } from '#worker/games/steam-diesel/rules/units.ts';
  import { sketch } from '../art/sketch.ts';
  import type { Brush } from '../board/brush.ts';
  import { boundsOf, covering, type Size, type Transform } from '../board/geometry.ts';
  import Picture from '../board/Picture.svelte';

  const SHOWN = { width: 13, height: 7 };
  const { map } = sketch(`
    ~ ~ ~ ~ ~ . . . . . . . . . . .
     ~ ~ ~ ~ . . . . . . . . . . . .
    ~ ~ ~ ~ . . . . . . . . . . . .
     ~ ~ ~ . . . . . . . . . . . . ~
    . . . . . . . . . . . . . . ~ ~
     . . . . . . . . . . . . ~ ~ ~ ~
    . . . . . . . . . . . . ~ ~ ~ ~
     . . . . . . . . . . . ~ ~ ~ ~ ~
    . . . . . . . . . . . ~ ~ ~ ~ ~`);
  const { grid } = map;
  const headquarters = parseHex(grid, '8,4');
  /** The nearest places first, in the three rows that any window shows. */
  const places = [...map.contaminated.keys()]
    .filter((hex) => Math.abs(centreOf(grid, hex).y - centreOf(grid, headquarters).y) < 1)
    .sort((one, other) => distance(grid, one, headquarters) - distance(grid, other, headquarters));

  const { veterans, seat }: { veterans: readonly UnitId[]; seat: Seat } = $props();
  const frame = (size: Size): Transform => covering(boundsOf(grid), SHOWN, size);

  function paint(brush: Brush): void {
    brush.ground(map);
    (['headquarters', ...veterans] as const).forEach((id, index) =>
      brush.token(id, seat, brush.at(places[index])),
    );
  }
</script>

<Picture {grid} {frame} {paint} />
