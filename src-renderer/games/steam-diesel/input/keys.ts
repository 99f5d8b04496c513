import { isAttackable } from '#worker/games/steam-diesel/rules/fire.ts';
import { columnOf, distance, hexAt, NO_HEX, rowOf, type Hex } from '#worker/games/steam-diesel/rules/hex.ts';
import type { Shortcut } from '#renderer/app/shortcuts.svelte.ts';
import { ARROWS } from '#renderer/ui/input.ts';
import type { Camera } from '../board/camera.svelte.ts';
import { mapWords } from '../words/map.ts';
import { panelWords } from '../words/panel.ts';
import { COMMANDS, toolHexes, type Command } from './commands.ts';
import type { InputController } from './controller.svelte.ts';

const PAN_PIXELS = 160;

function moveCursor(controller: InputController, key: string): void {
  const { grid } = controller.session.setup.map;
  const { cursor, hexes, home } = controller;
  if (cursor === NO_HEX) return controller.pointAt(hexes[0] ?? home);
  const [across, down] = ARROWS[key];
  const next = hexAt(grid, columnOf(grid, cursor) + across, rowOf(grid, cursor) + down);
  if (next !== NO_HEX) controller.pointAt(next);
}

/** Steps the cursor through `hexes`, from the one nearest to the selection. */
function cycle(controller: InputController, hexes: readonly Hex[]): void {
  const { grid } = controller.session.setup.map;
  const origin = controller.hexes[0] ?? controller.home;
  const inTurn = hexes.toSorted((one, other) => distance(grid, origin, one) - distance(grid, origin, other));
  if (inTurn.length > 0) controller.pointAt(inTurn[(inTurn.indexOf(controller.cursor) + 1) % inTurn.length]);
}

function targetsOf(controller: InputController): Hex[] {
  const { session, orderBook, tool } = controller;
  if (tool && tool !== 'ferry') return toolHexes(controller, tool);
  return [...session.view.pieces.keys()].filter((hex) => isAttackable(session.view, orderBook.seat, hex));
}

function runCommand(controller: InputController, { suits, run }: Command): void {
  if (controller.commands && suits(controller)) run(controller);
  else if (controller.session.canAct) controller.session.refuse({ phrase: panelWords.selectFirst });
}

export function panKeys(camera: Camera): Shortcut {
  const run = (key: string): void => {
    const [across, down] = ARROWS[key.replace('Shift+', '')];
    camera.panBy(across * PAN_PIXELS, down * PAN_PIXELS);
  };
  return { keys: Object.keys(ARROWS).map((key) => `Shift+${key}`), label: mapWords.panKey, run };
}

/** The keys of the map. Those that lead to a hex call `focus`, so that Enter then acts on it. */
export function mapKeys(controller: InputController, focus: () => void): Shortcut[] {
  const { camera, session } = controller;
  const aiming = (keys: string[], label: Shortcut['label'], run: (key: string) => void): Shortcut => ({
    keys,
    label,
    run: (key) => {
      focus();
      run(key);
    },
  });
  const siteHexes = session.setup.map.sites.map(({ hex }) => hex);
  return [
    aiming(Object.keys(ARROWS), mapWords.cursorKey, (key) => moveCursor(controller, key)),
    aiming(['Enter', 'Space'], mapWords.actKey, () => controller.activate(controller.cursor)),
    aiming(['N'], panelWords.nextIdle, () => controller.selectNextIdle()),
    aiming(['X'], mapWords.targetKey, () => cycle(controller, targetsOf(controller))),
    aiming(['S'], mapWords.siteKey, () => cycle(controller, siteHexes)),
    aiming(['W'], mapWords.waypointKey, () => controller.addWaypoint(controller.cursor)),
    aiming(['Shift+Enter'], mapWords.groupKey, () => controller.toggle(controller.cursor)),
    aiming(['Ctrl+A'], mapWords.allKey, () => controller.selectWhere(() => true)),
    ...COMMANDS.map((command) => aiming([command.key], command.label, () => runCommand(controller, command))),
    {
      keys: ['T'],
      label: mapWords.threatsKey,
      run: () => (controller.showsThreats = !controller.showsThreats),
    },
    panKeys(camera),
    { keys: ['+', '='], label: mapWords.zoomIn, run: () => controller.zoom(1) },
    { keys: ['-'], label: mapWords.zoomOut, run: () => controller.zoom(-1) },
    { keys: ['0'], label: mapWords.farthestKey, run: () => camera.zoomBy(0) },
  ];
}
