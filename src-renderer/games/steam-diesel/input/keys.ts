import { isAttackable } from '#worker/games/steam-diesel/rules/fire.ts';
import { columnOf, distance, hexAt, NO_HEX, rowOf, type Hex } from '#worker/games/steam-diesel/rules/hex.ts';
import type { Shortcut } from '#renderer/app/shortcuts.svelte.ts';
import { ARROWS } from '#renderer/ui/input.ts';
import { mapWords } from '../words/map.ts';
import { panelWords } from '../words/panel.ts';
import { COMMANDS, toolHexes, type Command } from './commands.ts';
import type { Commander } from './controller.svelte.ts';

const PAN_PIXELS = 160;

function moveCursor(commander: Commander, key: string): void {
  const { grid } = commander.session.setup.map;
  const { cursor, hexes, home } = commander;
  if (cursor === NO_HEX) return commander.pointAt(hexes[0] ?? home);
  const [across, down] = ARROWS[key];
  const next = hexAt(grid, columnOf(grid, cursor) + across, rowOf(grid, cursor) + down);
  if (next !== NO_HEX) commander.pointAt(next);
}

/** Steps the cursor through `hexes`, from the one nearest to the selection. */
function cycle(commander: Commander, hexes: readonly Hex[]): void {
  const { grid } = commander.session.setup.map;
  const origin = commander.hexes[0] ?? commander.home;
  const inTurn = hexes.toSorted((one, other) => distance(grid, origin, one) - distance(grid, origin, other));
  if (inTurn.length > 0) commander.pointAt(inTurn[(inTurn.indexOf(commander.cursor) + 1) % inTurn.length]);
}

function targetsOf(commander: Commander): Hex[] {
  const { session, staff, tool } = commander;
  if (tool && tool !== 'ferry') return toolHexes(commander, tool);
  return [...session.view.pieces.keys()].filter((hex) => isAttackable(session.view, staff.seat, hex));
}

function runCommand(commander: Commander, { suits, run }: Command): void {
  if (commander.commands && suits(commander)) run(commander);
  else if (commander.session.canAct) commander.session.refuse({ phrase: panelWords.selectFirst });
}

/** The keys of the map. Those that lead to a hex call `focus`, so that Enter then acts on it. */
export function mapKeys(commander: Commander, focus: () => void): Shortcut[] {
  const { camera, session } = commander;
  const aiming = (keys: string[], label: Shortcut['label'], run: (key: string) => void): Shortcut => ({
    keys,
    label,
    run: (key) => {
      focus();
      run(key);
    },
  });
  const pan = (key: string): void => {
    const [across, down] = ARROWS[key.replace('Shift+', '')];
    camera.panBy(across * PAN_PIXELS, down * PAN_PIXELS);
  };
  const siteHexes = session.setup.map.sites.map(({ hex }) => hex);
  return [
    aiming(Object.keys(ARROWS), mapWords.cursorKey, (key) => moveCursor(commander, key)),
    aiming(['Enter', 'Space'], mapWords.actKey, () => commander.activate(commander.cursor)),
    aiming(['N'], panelWords.nextIdle, () => commander.selectNextIdle()),
    aiming(['X'], mapWords.targetKey, () => cycle(commander, targetsOf(commander))),
    aiming(['S'], mapWords.siteKey, () => cycle(commander, siteHexes)),
    aiming(['W'], mapWords.waypointKey, () => commander.addWaypoint(commander.cursor)),
    aiming(['Shift+Enter'], mapWords.groupKey, () => commander.toggle(commander.cursor)),
    aiming(['Ctrl+A'], mapWords.allKey, () => commander.selectWhere(() => true)),
    ...COMMANDS.map((command) => aiming([command.key], command.label, () => runCommand(commander, command))),
    {
      keys: ['T'],
      label: mapWords.threatsKey,
      run: () => (commander.showsThreats = !commander.showsThreats),
    },
    { keys: Object.keys(ARROWS).map((key) => `Shift+${key}`), label: mapWords.panKey, run: pan },
    { keys: ['+', '='], label: mapWords.zoomIn, run: () => commander.zoom(1) },
    { keys: ['-'], label: mapWords.zoomOut, run: () => commander.zoom(-1) },
    { keys: ['0'], label: mapWords.farthestKey, run: () => camera.zoomBy(0) },
  ];
}
