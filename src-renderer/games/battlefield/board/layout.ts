import type { Seat } from '#worker/core/game.ts';
import {
  cellAt,
  columnOf,
  COLUMNS,
  rowOf,
  ROWS,
  SIDE_A,
  type Cell,
} from '#worker/games/battlefield/rules/field.ts';
import {
  isOnField,
  NO_SQUAD,
  opponentOf,
  placeOf,
  rosterNumberOf,
  sideOf,
  squadsOf,
  type Squad,
  type State,
} from '#worker/games/battlefield/rules/state.ts';
import type { Point } from '#renderer/play/drawing/points.ts';

interface Stand extends Point {
  readonly scale: number;
}

/** The map's unit: the field's corner is the origin, and a cell is this wide. */
export const CELL = 100;
export const WIDTH = COLUMNS * CELL;
export const HEIGHT = ROWS * CELL;
/** The field with a roster on either side. */
export const WHOLE_MAP = `-122 -36 ${WIDTH + 244} ${HEIGHT + 72}`;

const ROSTER_OFFSET = 72;
const ROSTER_SCALE = 0.86;
const ROSTER_WIDTH = 84;
const ENGAGED = { x: 22, y: 12, scale: 0.68 };

export function centreOf(cell: Cell): Point {
  return { x: (columnOf(cell) + 0.5) * CELL, y: (rowOf(cell) + 0.5) * CELL };
}

/** Where an arrow key takes the cursor. It stops at the edge. */
export function cellToward(cell: Cell, [columns, rows]: readonly [number, number]): Cell {
  const within = (value: number, size: number): number => Math.max(0, Math.min(size - 1, value));
  return cellAt(within(rowOf(cell) + rows, ROWS), within(columnOf(cell) + columns, COLUMNS));
}

/** The squad's place beside the field, where it stands while in reserve or withdrawn. */
export function slotOf(state: State, squad: Squad): Stand {
  const side = sideOf(squad);
  const count = squadsOf(state, side).length;
  const pitch = Math.min(CELL, HEIGHT / count);
  return {
    x: side === SIDE_A ? -ROSTER_OFFSET : WIDTH + ROSTER_OFFSET,
    y: HEIGHT / 2 + (rosterNumberOf(squad) - (count + 1) / 2) * pitch,
    scale: Math.min(ROSTER_SCALE, pitch / CELL),
  };
}

/** The strip that the side's roster takes up. */
export function rosterBoxOf(state: State, side: Seat): Point & { width: number; height: number } {
  const squads = squadsOf(state, side);
  const { x, y, scale } = slotOf(state, squads[0]);
  const top = y - scale * CELL * 0.6;
  return { x: x - ROSTER_WIDTH / 2, y: top, width: ROSTER_WIDTH, height: HEIGHT - 2 * top };
}

/** Engaged squads share their cell, each on its own side of it. */
export function standIn(cell: Cell, side: Seat, engaged: boolean): Stand {
  const { x, y } = centreOf(cell);
  if (!engaged) return { x, y, scale: 1 };
  const toward = side === SIDE_A ? -1 : 1;
  return { x: x + toward * ENGAGED.x, y: y + toward * ENGAGED.y, scale: ENGAGED.scale };
}

export function standOf(state: State, squad: Squad): Stand {
  if (!isOnField(state, squad)) return slotOf(state, squad);
  return standIn(placeOf(state, squad), sideOf(squad), opponentOf(state, squad) !== NO_SQUAD);
}
