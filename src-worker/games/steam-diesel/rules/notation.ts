import type { Action } from '#worker/core/game.ts';
import {
  AIMED_VERBS,
  aimedAction,
  argumentOf,
  deployAction,
  deployedType,
  END,
  headquartersAction,
  lotsAction,
  originOf,
  pathOf,
  standingAction,
  verbOf,
} from './actions.ts';
import { directionTo, hexName, NO_HEX, parseHex, type Grid, type Hex } from './hex.ts';
import { SEAT_WORDS } from './map.ts';
import { moveThrough } from './movement.ts';
import type { State } from './state.ts';

/** A straight run is the only shortest path between its ends, so the ends and bends fix the whole path. */
function cornersOf(grid: Grid, path: readonly Hex[]): Hex[] {
  return path.filter((hex, index) => {
    if (index === 0 || index === path.length - 1) return true;
    return directionTo(grid, path[index - 1], hex) !== directionTo(grid, hex, path[index + 1]);
  });
}

export function formatAction(state: State, action: Action): string {
  const { grid } = state.map;
  const line = (start: string, hexes: Hex[]): string =>
    [start, ...hexes.map((hex) => hexName(grid, hex))].join(' ');
  const verb = verbOf(action);
  switch (verb) {
    case 'end':
      return verb;
    case 'lots':
      return `lots ${SEAT_WORDS[argumentOf(action)]}`;
    case 'deploy':
      return line(`deploy ${deployedType(state.rules, action).id}`, [originOf(action)]);
    case 'move':
      return line(verb, cornersOf(grid, pathOf(grid, action)));
    case 'headquarters':
    case 'capture':
    case 'dig':
      return line(verb, [originOf(action)]);
    default:
      return line(verb === 'stray' ? 'move' : verb, [originOf(action), argumentOf(action)]);
  }
}

function parseOrder(state: State, verb: string, hexes: readonly Hex[]): Action | null {
  const [from, to] = hexes;
  if (hexes.length === 0) return verb === 'end' ? END : null;
  if (hexes.length === 1) {
    if (verb === 'headquarters') return headquartersAction(from);
    return verb === 'capture' || verb === 'dig' ? standingAction(verb, from) : null;
  }
  if (verb === 'move') return moveThrough(state, from, hexes.slice(1));
  const aimed = AIMED_VERBS.find((known) => known === verb);
  return aimed && hexes.length === 2 ? aimedAction(aimed, from, to) : null;
}

export function parseAction(state: State, words: readonly string[]): Action | null {
  const { grid } = state.map;
  const [verb, ...rest] = words;
  if (verb === 'lots') {
    return rest.length === 1 && SEAT_WORDS.includes(rest[0]) ? lotsAction(SEAT_WORDS.indexOf(rest[0])) : null;
  }
  if (verb === 'deploy') {
    const id = rest.slice(0, -1).join('-');
    const type = state.rules.unitTypes.find((known) => known.id === id);
    const hex = parseHex(grid, rest.at(-1));
    return type && hex !== NO_HEX ? deployAction(type, hex) : null;
  }
  const hexes = rest.map((word) => parseHex(grid, word));
  return hexes.includes(NO_HEX) ? null : parseOrder(state, verb, hexes);
}
