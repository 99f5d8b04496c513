import { campOf, cellName, SIDES, type Cell } from '../../../src-worker/rules/battlefield/field.ts';
import {
  menOf,
  NO_SQUAD,
  placeOf,
  RESERVE,
  sideOf,
  squadAt,
  troopOf,
  WITHDRAWN,
  type Squad,
  type State,
} from '../../../src-worker/rules/battlefield/state.ts';
import { TROOP_NAMES } from '../../../src-worker/rules/battlefield/troops.ts';
import { say } from '../../app/language.ts';
import { SIDE_NAMES, words } from './words.ts';

export function describeSquad(state: State, squad: Squad): string {
  const name = TROOP_NAMES[troopOf(state, squad).id];
  return say(words.squad, { side: SIDE_NAMES[sideOf(squad)], name, men: menOf(state, squad) });
}

export function describePlace(state: State, squad: Squad): string {
  const place = placeOf(state, squad);
  if (place >= 0) return say(words.cell, { cell: cellName(place) });
  return say(place === RESERVE ? words.inReserve : place === WITHDRAWN ? words.withdrawn : words.destroyed);
}

export function describeCell(state: State, cell: Cell): string {
  const camps = SIDES.filter((side) => campOf(side) === cell);
  const squads = SIDES.map((side) => squadAt(state, side, cell)).filter((squad) => squad !== NO_SQUAD);
  return [
    say(words.cell, { cell: cellName(cell) }),
    ...camps.map((side) => say(words.camp, { side: SIDE_NAMES[side] })),
    ...squads.map((squad) => describeSquad(state, squad)),
  ].join('. ');
}
