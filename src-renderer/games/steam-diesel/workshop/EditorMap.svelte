<script lang="ts" module>
  import type { Hex } from '#worker/games/steam-diesel/rules/hex.ts';
  import type { SizeId } from '#worker/games/steam-diesel/rules/map.ts';

  /** Where the designer was last looking, so that a large map comes back from a game at the same place. */
  const lastSeen: Partial<Record<SizeId, Hex>> = {};
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { NO_HEX, parseHex } from '#worker/games/steam-diesel/rules/hex.ts';
  import { SEATS } from '#worker/games/steam-diesel/rules/map.ts';
  import type { Flaw } from '#worker/workshop/definition.ts';
  import { useShortcuts } from '#renderer/app/shortcuts.svelte.ts';
  import { ENAMEL } from '../art/colours.ts';
  import type { Brush } from '../board/brush.ts';
  import { Camera } from '../board/camera.svelte.ts';
  import { drawPieces, drawWorks } from '../board/forces.ts';
  import { drawStar, outlineOfPart } from '../board/marks.ts';
  import Minimap from '../board/Minimap.svelte';
  import Surface from '../board/Surface.svelte';
  import { objectiveHexes } from '../campaign/objective.ts';
  import type { Drafting } from './drafting.svelte.ts';
  import { editorKeys } from './keys.ts';
  import { drawFlaws, drawHand } from './marks.ts';
  import { Pointing } from './pointing.ts';
  import PromptLine from './PromptLine.svelte';

  /** The minimap paints the whole ground, so it waits until the hand has rested this long. */
  const REST_MILLISECONDS = 400;

  /** It is made anew for another size of map. */
  const props: { drafting: Drafting; flaws: readonly Flaw[] } = $props();
  const drafting = untrack(() => props.drafting);
  const { map: firstMap, placements } = untrack(() => drafting.sketch);
  const { grid, size } = firstMap;
  const pointing = new Pointing(drafting);
  const home = lastSeen[size.id] ?? placements.at(0)?.hex ?? (grid.size + grid.columns) / 2;
  const camera = new Camera(
    grid,
    () => home,
    () => pointing.pans,
  );
  const parts = SEATS.map((seat) => outlineOfPart(firstMap, seat));
  /** The drafting has a map of another size for a moment, before this is made anew. */
  const fits = $derived(drafting.view.map.grid === grid);
  const stakes = $derived(objectiveHexes(drafting.view));
  const marks = $derived(
    props.flaws
      .flatMap(({ cells = [], isWarning = false }) =>
        cells.map((cell) => ({ hex: parseHex(grid, cell), isWarning })),
      )
      .filter(({ hex }) => hex !== NO_HEX),
  );

  let surface: Surface | undefined = $state();
  let restingMap = $state.raw(firstMap);

  function paint(brush: Brush): void {
    const { view, sketch } = drafting;
    if (!fits) return;
    for (const seat of sketch.deployers)
      brush.region(parts[seat], { colour: ENAMEL.seats[seat], tint: 0.08 });
    for (const hex of stakes) brush.hex(hex, { colour: ENAMEL.brass, width: brush.size / 4 });
    drawWorks(brush, view);
    drawPieces(brush, view);
    for (const hex of stakes) drawStar(brush, hex);
    drawFlaws(brush, marks.toReversed());
    drawHand(brush, drafting);
  }

  $effect(() => {
    if (drafting.isDrawing) return undefined;
    const { map } = drafting.sketch;
    const rest = setTimeout(() => {
      if (map.contaminated.some((value, hex) => value !== restingMap.contaminated[hex])) restingMap = map;
    }, REST_MILLISECONDS);
    return () => clearTimeout(rest);
  });
  $effect(() => {
    const { width, height } = camera.size;
    const middle = width > 0 ? camera.hexAt({ x: width / 2, y: height / 2 }) : NO_HEX;
    if (middle !== NO_HEX) lastSeen[size.id] = middle;
  });

  type Pointed = PointerEvent & { currentTarget: Element };

  function hexOf({ currentTarget, clientX, clientY }: Pointed): Hex {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const [x, y] = [clientX - left, clientY - top];
    return x < 0 || y < 0 || x > width || y > height ? NO_HEX : camera.hexAt({ x, y });
  }

  function press(event: Pointed): void {
    event.currentTarget.setPointerCapture(event.pointerId);
    pointing.press(event, hexOf(event));
  }

  /** Escape is the page's, unless something is in hand. */
  function screenKey(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || (drafting.held === NO_HEX && !drafting.isDrawing)) return;
    event.preventDefault();
    drafting.cancel();
  }

  useShortcuts(
    editorKeys(drafting, camera, {
      focus: () => surface?.focus(),
      flawed: () => [...new Set(marks.map(({ hex }) => hex))],
    }),
  );
</script>

<svelte:window onkeydowncapture={screenKey} />

<div class="sheet">
  <div class="map">
    <Surface
      map={fits ? drafting.view.map : firstMap}
      {camera}
      {paint}
      bind:this={surface}
      onpointerdown={press}
      onpointermove={(event) => pointing.move(event, hexOf(event))}
      onpointerup={(event) => pointing.release(hexOf(event))}
      onpointercancel={() => pointing.cancel()}
      onpointerleave={() => (drafting.cursor = NO_HEX)}
      onclick={() => pointing.click()}
      oncontextmenu={(event) => event.preventDefault()}
    />
    {#if camera.size.width > 0 && !camera.showsAll}<Minimap
        map={restingMap}
        view={drafting.view}
        {camera}
      />{/if}
  </div>
  <PromptLine {drafting} {camera} flaws={props.flaws} />
</div>

<style>
  .sheet {
    display: grid;
    grid-template: minmax(0, 1fr) 54px / minmax(0, 1fr);
  }
  .map {
    position: relative;
    contain: strict;
  }
</style>
