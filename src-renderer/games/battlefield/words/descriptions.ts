import { campOf, cellName, SIDES, type Cell } from '#worker/games/battlefield/rules/field.ts';
import {
  chiefOf,
  menOf,
  NO_SQUAD,
  placeOf,
  RESERVE,
  sideOf,
  squadAt,
  typeOf,
  WITHDRAWN,
  type Squad,
  type State,
} from '#worker/games/battlefield/rules/state.ts';
import type { Terms } from '#worker/games/battlefield/rules/terms.ts';
import { TROOP_NAMES } from '#worker/games/battlefield/rules/troops.ts';
import { say } from '#renderer/app/language.ts';
import { wordingFor } from '#renderer/players/side-names.ts';
import { SIDE_NAMES, words } from './screen.ts';

export function describeSquad(state: State, squad: Squad): string {
  const name = TROOP_NAMES[typeOf(state, squad)];
  const text = say(words.squad, { side: SIDE_NAMES[sideOf(squad)], name, men: menOf(state, squad) });
  return squad === chiefOf(state, sideOf(squad)) ? say(words.chief, { squad: text }) : text;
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

/** How the battle can end, other than by a fallen camp. */
export function describeTerms({ rounds, holder, pointsToWin, chiefs }: Terms): string {
  const crowned = SIDES.filter((side) => chiefs[side] !== null);
  return [
    ...crowned.map((side) => say(wordingFor(SIDE_NAMES[side], words.termsChief), { side: SIDE_NAMES[side] })),
    ...(pointsToWin === null ? [] : [say(words.termsRace, { points: pointsToWin })]),
    holder === null
      ? say(words.termsPlain, { rounds })
      : say(wordingFor(SIDE_NAMES[holder], words.termsHold), { rounds, side: SIDE_NAMES[holder] }),
  ].join(' ');
}
