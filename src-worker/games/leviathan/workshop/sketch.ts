import { HeaderReader, type Headers } from '#worker/core/headers.ts';
import type { Ruleset } from '#worker/core/ruleset.ts';
import { gridOf, NO_CELL, type Cell } from '../rules/grid.ts';
import { BASE, FORT, isBuilding, isSpawn, type Kind } from '../rules/kinds.ts';
import { expandLevel } from '../rules/ladder.ts';
import { createState } from '../rules/play.ts';
import { readTerms, SHORTEST_SURVIVAL, writeSetup, type Goal, type Terms } from '../rules/setup.ts';
import { readLayout, type Placing, type Start } from '../rules/start.ts';
import type { State } from '../rules/state.ts';

/** A mission in the making. It may lack a base, have buildings on slime, or have terms that disagree. */
export interface Sketch extends Omit<Terms, 'ruleset'>, Start {
  /** The headers that the editor does not show, such as `Seed`. */
  readonly others: Headers;
}

export function readSketch(headers: Headers): Sketch {
  const reader = HeaderReader.of(expandLevel(headers));
  const terms = readTerms(reader);
  const layout = readLayout(reader, gridOf(terms));
  const others = Object.fromEntries(reader.unread().map(({ key, value }) => [key, value]));
  return { ...terms, ...layout, others };
}

export function writeSketch(sketch: Sketch): Headers {
  return { ...writeSetup({ ...sketch, start: sketch }), ...sketch.others };
}

/** The ordinary start, in which the player places the base. */
export function isBare({ pieces, slime, walked, materials }: Sketch): boolean {
  return pieces.length + slime.length + walked + materials === 0;
}

export function baseOf({ pieces }: Sketch): Cell {
  return pieces.find(({ kind }) => kind === BASE)?.cell ?? NO_CELL;
}

export function hasSpawn({ pieces }: Start): boolean {
  return pieces.some(({ kind }) => isSpawn(kind));
}

/** The first turn, for drawing and forecasts. Without a base ahead of the Leviathan it stays `placing`, which has none. */
export function positionOf(sketch: Sketch, ruleset: Ruleset): State {
  const state = createState({ ...sketch, ruleset, start: sketch });
  const isBaseAhead = state.base !== NO_CELL && gridOf(sketch).placeInSpiral[state.base] >= sketch.walked;
  state.phase = isBaseAhead ? 'playing' : 'placing';
  state.ending = null;
  return state;
}

/** A piece, and then any fort on it. */
function stackAt({ pieces }: Sketch, cell: Cell): Placing[] {
  return pieces.filter((piece) => piece.cell === cell);
}

function monsterOf(sketch: Sketch): Cell {
  return gridOf(sketch).spiral[sketch.walked - 1] ?? NO_CELL;
}

/**
 * The piece is the youngest, and replaces what was there, except the base. A fort goes on top of a building, the only
 * base moves, and a building clears the slime that was painted under it.
 */
export function place(sketch: Sketch, kind: Kind, cell: Cell): Sketch {
  const stack = stackAt(sketch, cell);
  const standing = stack.at(0)?.kind;
  if (stack.some((piece) => piece.kind === kind)) return sketch;
  if (kind === FORT && standing !== undefined && isBuilding(standing))
    return { ...sketch, pieces: [...sketch.pieces, { kind, cell }] };
  if (standing === BASE) return sketch;
  if (kind === BASE && baseOf(sketch) !== NO_CELL) return move(sketch, baseOf(sketch), cell);
  return {
    ...sketch,
    pieces: [...sketch.pieces.filter((piece) => piece.cell !== cell), { kind, cell }],
    slime: sketch.slime.filter((other) => other !== cell),
  };
}

/** It flows round pieces. */
export function spreadSlime(sketch: Sketch, cell: Cell): Sketch {
  const isTaken = sketch.slime.includes(cell) || stackAt(sketch, cell).length > 0;
  const isOnTrail = gridOf(sketch).placeInSpiral[cell] < sketch.walked;
  return isTaken || isOnTrail ? sketch : { ...sketch, slime: [...sketch.slime, cell] };
}

/** Takes the top thing off: a fort, a piece or painted slime. */
export function erase(sketch: Sketch, cell: Cell): Sketch {
  const top = stackAt(sketch, cell).at(-1);
  return top
    ? { ...sketch, pieces: sketch.pieces.filter((piece) => piece !== top) }
    : { ...sketch, slime: sketch.slime.filter((other) => other !== cell) };
}

/** The Leviathan stands on `cell`. It never starts on the centre, where its road ends. */
export function walkTo(sketch: Sketch, cell: Cell): Sketch {
  const { placeInSpiral, cells } = gridOf(sketch);
  return { ...sketch, walked: Math.min(placeInSpiral[cell] + 1, cells.length - 1) };
}

/** Until the Leviathan enters, it is drawn waiting at the first cell. */
export function isMovable(sketch: Sketch, cell: Cell): boolean {
  return stackAt(sketch, cell).length > 0 || cell === Math.max(0, monsterOf(sketch));
}

/** A piece keeps its fort and its age, and changes places with any that is in the way. With no piece, the Leviathan moves. */
export function move(sketch: Sketch, from: Cell, to: Cell): Sketch {
  if (from === to || !isMovable(sketch, from)) return sketch;
  if (stackAt(sketch, from).length === 0) return walkTo(sketch, to);
  const swapped = (cell: Cell): Cell => (cell === from ? to : cell === to ? from : cell);
  return {
    ...sketch,
    pieces: sketch.pieces.map(({ kind, cell }) => ({ kind, cell: swapped(cell) })),
    slime: sketch.slime.filter((cell) => cell !== to),
  };
}

/** Adds or cuts rings at the edge. Pieces and slime keep their places around the centre, and the Leviathan its count of cells. */
export function resize(sketch: Sketch, side: number): Sketch {
  const [old, grid] = [gridOf(sketch), gridOf({ side })];
  const rings = (side - sketch.side) / 2;
  const shifted = (cell: Cell): Cell => grid.at(old.column(cell) + rings, old.row(cell) + rings);
  return {
    ...sketch,
    side,
    pieces: sketch.pieces
      .map(({ kind, cell }) => ({ kind, cell: shifted(cell) }))
      .filter(({ cell }) => cell !== NO_CELL),
    slime: sketch.slime.map(shifted).filter((cell) => cell !== NO_CELL),
    walked: Math.min(sketch.walked, grid.cells.length - 1),
  };
}

/** The siege that a new goal of survival gets, if there is none to outlast. */
const FIRST_SURVIVAL = 10;

/** The siege that was there to be outlasted goes with that goal. */
export function withGoal(sketch: Sketch, goal: Goal): Sketch {
  if (goal !== 'survive') return { ...sketch, goal, siege: sketch.goal === 'survive' ? 0 : sketch.siege };
  const siege = [sketch.siege, sketch.deadline].find((turn) => turn >= SHORTEST_SURVIVAL) ?? FIRST_SURVIVAL;
  return { ...sketch, goal, siege };
}
