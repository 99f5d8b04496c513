import type { Message, Phrase } from '#worker/core/phrase.ts';
import {
  forecastCubs,
  forecastTurns,
  type ComingTurn,
  type CubCourse,
} from '#worker/games/leviathan/rules/forecast.ts';
import { gridOf, type Cell } from '#worker/games/leviathan/rules/grid.ts';
import { EMPTY, isLair, nameOf } from '#worker/games/leviathan/rules/kinds.ts';
import { isInRange } from '#worker/games/leviathan/rules/legality.ts';
import {
  armourAt,
  leviathanCell,
  markCount,
  runsLeft,
  type State,
} from '#worker/games/leviathan/rules/state.ts';
import { words } from '../words/words.ts';

/** All the forecasts that the map shows. */
export interface Forecast {
  readonly comingTurns: readonly ComingTurn[];
  readonly cubs: readonly CubCourse[];
  /** The cells that hives and nests reach. */
  readonly reach: readonly Cell[];
}

export function forecastOf(state: State): Forecast {
  const { cells } = gridOf(state);
  const lairs = cells.filter((cell) => isLair(state.kind[cell]));
  return {
    comingTurns: forecastTurns(state),
    cubs: forecastCubs(state),
    reach: cells.filter((cell) => lairs.some((lair) => isInRange(state, lair, cell))),
  };
}

export function guardShotsAt(state: State, cell: Cell): number {
  return state.guardShots
    .subarray(0, state.guardCount)
    .reduce((sum, shots, guard) => sum + (state.guardCells[guard] === cell ? shots : 0), 0);
}

/** What is on a cell, from the top down. */
export function namesAt(state: State, cell: Cell): Phrase[] {
  const kind = state.kind[cell];
  const names = [...(kind === EMPTY ? [] : [kind]), ...(cell === leviathanCell(state) ? [null] : [])].map(
    nameOf,
  );
  return names.length > 0 ? names : [state.slimed[cell] ? words.slime : nameOf(EMPTY)];
}

/** The numbers of what stands on a cell, each with its label. */
export function figuresAt(state: State, cell: Cell): [Phrase, number][] {
  if (state.kind[cell] === EMPTY) return [];
  const { capacity, output } = state.rules.specs[state.kind[cell]];
  const passing: [Phrase, number][] = [
    [words.marks, markCount(state, cell)],
    [words.guardShots, guardShotsAt(state, cell)],
    [words.hits, state.hits[cell]],
  ];
  const figures: [Phrase, number][] = [[words.armour, armourAt(state, cell)]];
  if (output > 0 && Number.isFinite(capacity)) figures.push([words.runsLeft, runsLeft(state, cell)]);
  return [...figures, ...passing.filter(([, value]) => value > 0)];
}

/** What the map's signs say of a cell, in words. */
export function remarksAt(state: State, { comingTurns, cubs, reach }: Forecast, cell: Cell): Message[] {
  const turns = comingTurns.findIndex(({ path }) => path.includes(cell)) + 1;
  const remarks: [Phrase, unknown][] = [
    [words.fortified, state.fortified[cell]],
    [words.dormant, state.dormant[cell]],
    [words.doomed, comingTurns[0]?.losses.includes(cell)],
    [words.inBlast, cubs.some(({ blast }) => blast.includes(cell))],
    [words.cubShotHere, cubs.some(({ path, isShot }) => isShot && path.at(-1) === cell)],
    [words.inReach, !state.slimed[cell] && reach.includes(cell)],
    [words.arrives, turns],
    [words.rollsHere, comingTurns[turns - 1]?.rolls.includes(cell)],
  ];
  return remarks.filter(([, applies]) => applies).map(([phrase]) => ({ phrase, values: { turns } }));
}
