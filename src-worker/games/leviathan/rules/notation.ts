import type { Action } from '#worker/core/game.ts';
import { parseWholeNumber } from '#worker/core/spelling.ts';
import * as actions from './actions.ts';
import { gridOf, NO_CELL, type Cell } from './grid.ts';
import { isBuilding, isSpawn, KIND_NAMES } from './kinds.ts';
import { DIE_FACES } from './ruleset.ts';
import { leviathanCell, type State } from './state.ts';

const MONSTER = 'leviathan';

export function formatAction(state: State, action: Action): string {
  const grid = gridOf(state);
  const cell = grid.name(actions.cellOf(action));
  const detail = actions.detailOf(action);
  switch (actions.verbOf(action)) {
    case actions.PLACE:
      return `base ${cell}`;
    case actions.BUILD:
      return `build ${KIND_NAMES[detail]} ${cell}`;
    case actions.RUN:
      return `run ${cell}`;
    case actions.FIRE:
      return `fire ${cell} ${detail === actions.LEVIATHAN ? MONSTER : grid.name(detail)}`;
    case actions.GUARD:
      return `guard ${cell}`;
    case actions.ROLL:
      return `roll ${detail}`;
    default:
      return 'end';
  }
}

/** A cell names the spawn on it, and the Leviathan only where it stands alone. */
export function targetAt(state: State, cell: Cell): actions.Target {
  const alone = cell !== NO_CELL && cell === leviathanCell(state) && !isSpawn(state.kind[cell]);
  return alone ? actions.LEVIATHAN : cell;
}

export function parseAction(state: State, words: readonly string[]): Action | null {
  const [verb, first, second] = words;
  const grid = gridOf(state);
  const cell = grid.named(first);
  const secondCell = grid.named(second);
  const kind = KIND_NAMES.indexOf(first);
  const face = parseWholeNumber(first) ?? 0;

  if (words.length === 1 && verb === 'end') return actions.END_TURN;
  if (words.length === 2) {
    if (verb === 'roll' && face >= 1 && face <= DIE_FACES) return actions.roll(face);
    if (verb === 'base' && cell !== null) return actions.placeBase(cell);
    if (verb === 'run' && cell !== null) return actions.run(cell);
    if (verb === 'guard' && cell !== null) return actions.guard(cell);
  }
  if (words.length === 3) {
    if (verb === 'build' && isBuilding(kind) && secondCell !== null) return actions.build(kind, secondCell);
    if (verb === 'fire' && cell !== null) {
      if (second === MONSTER) return actions.fire(cell, actions.LEVIATHAN);
      if (secondCell !== null) return actions.fire(cell, targetAt(state, secondCell));
    }
  }
  return null;
}
