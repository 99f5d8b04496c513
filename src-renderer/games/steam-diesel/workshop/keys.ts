import { columnOf, hexAt, NO_HEX, rowOf, type Hex } from '#worker/games/steam-diesel/rules/hex.ts';
import type { Shortcut } from '#renderer/app/shortcuts.svelte.ts';
import { ARROWS } from '#renderer/ui/input.ts';
import { ZOOM_STEP, type Camera } from '../board/camera.svelte.ts';
import { panKeys } from '../input/keys.ts';
import { mapWords } from '../words/map.ts';
import type { Drafting } from './drafting.svelte.ts';
import { BRUSHES } from './tools.svelte.ts';
import { editorWords as words } from './words.ts';

interface Surroundings {
  /** So that Enter then acts on the cursor's hex. */
  readonly focus: () => void;
  readonly flawed: () => readonly Hex[];
}

export function editorKeys(drafting: Drafting, camera: Camera, { focus, flawed }: Surroundings): Shortcut[] {
  const { kit } = drafting;

  function pointAt(hex: Hex | undefined): void {
    focus();
    if (hex === undefined || hex === NO_HEX) return;
    drafting.cursor = hex;
    camera.reveal(hex);
  }

  function step(key: string): void {
    const { cursor, sketch } = drafting;
    const { grid } = sketch.map;
    const { width, height } = camera.size;
    if (cursor === NO_HEX) return pointAt(camera.hexAt({ x: width / 2, y: height / 2 }));
    const [across, down] = ARROWS[key];
    pointAt(hexAt(grid, columnOf(grid, cursor) + across, rowOf(grid, cursor) + down));
  }

  const cycle = (hexes: readonly Hex[]): void =>
    pointAt(hexes[(hexes.indexOf(drafting.cursor) + 1) % hexes.length]);
  const inOrder = (things: readonly { hex: Hex }[]): Hex[] =>
    [...new Set(things.map(({ hex }) => hex))].sort((one, other) => one - other);
  return [
    { keys: Object.keys(ARROWS), label: mapWords.cursorKey, run: step },
    { keys: ['Enter', 'Space'], label: words.useKey, run: () => drafting.use(drafting.cursor) },
    {
      keys: ['Delete', 'Backspace'],
      label: words.eraseKey,
      once: true,
      run: () => drafting.dab(drafting.cursor, 'erase'),
    },
    { keys: ['N'], label: words.pieceKey, run: () => cycle(inOrder(drafting.sketch.placements)) },
    { keys: ['S'], label: mapWords.siteKey, run: () => cycle(inOrder(drafting.sketch.map.sites)) },
    { keys: ['F'], label: words.flawKey, run: () => cycle(flawed()) },
    { keys: ['O'], label: words.ownerKey, run: () => kit.chooseNext() },
    { keys: ['M'], label: words.mirror, run: () => (kit.isMirrored = !kit.isMirrored) },
    {
      keys: BRUSHES.map((_, index) => String(index + 1)),
      label: words.brushKey,
      run: (key) => (kit.radius = BRUSHES[Number(key) - 1]),
    },
    panKeys(camera),
    { keys: ['+', '='], label: mapWords.zoomIn, run: () => camera.zoomBy(ZOOM_STEP) },
    { keys: ['-'], label: mapWords.zoomOut, run: () => camera.zoomBy(1 / ZOOM_STEP) },
    { keys: ['0'], label: mapWords.farthestKey, run: () => camera.zoomBy(0) },
  ];
}
