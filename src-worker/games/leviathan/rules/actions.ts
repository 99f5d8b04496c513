import type { Action } from '#worker/core/game.ts';
import type { Cell } from './grid.ts';
import type { Kind } from './kinds.ts';

export const PLACE = 0;
export const BUILD = 1;
export const RUN = 2;
export const FIRE = 3;
export const GUARD = 4;
export const END = 5;
export const ROLL = 6;

/** A cell that holds spawn, or LEVIATHAN. */
export type Target = number;
export const LEVIATHAN: Target = 1000;

const VERB_BITS = 3;
const CELL_BITS = 10;

/** Cells and details are stored plus one, so that a cell off the map survives to be refused. */
function pack(verb: number, cell: Cell, detail: number): Action {
  return verb | ((cell + 1) << VERB_BITS) | ((detail + 1) << (VERB_BITS + CELL_BITS));
}

export const placeBase = (cell: Cell): Action => pack(PLACE, cell, 0);
export const build = (kind: Kind, cell: Cell): Action => pack(BUILD, cell, kind);
export const run = (cell: Cell): Action => pack(RUN, cell, 0);
export const fire = (cell: Cell, target: Target): Action => pack(FIRE, cell, target);
export const guard = (cell: Cell): Action => pack(GUARD, cell, 0);
export const roll = (face: number): Action => pack(ROLL, 0, face);
export const END_TURN: Action = pack(END, 0, 0);

export const verbOf = (action: Action): number => action & ((1 << VERB_BITS) - 1);
export const cellOf = (action: Action): Cell => ((action >> VERB_BITS) & ((1 << CELL_BITS) - 1)) - 1;
/** A build's kind, a shot's target or a die's face. */
export const detailOf = (action: Action): number => (action >> (VERB_BITS + CELL_BITS)) - 1;
