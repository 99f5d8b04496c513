import { placesAt } from '#worker/games/rocket-strike/rules/board-words.ts';
import { SIDES } from '#worker/games/rocket-strike/rules/range/range.ts';
import { sideOf, type Squad } from '#worker/games/rocket-strike/rules/squad.ts';
import {
  hasFlag,
  loadOf,
  placeOf,
  RESTING,
  squadsAt,
  type State,
} from '#worker/games/rocket-strike/rules/state.ts';
import { placeNames, type Place } from '#worker/games/rocket-strike/rules/terrain.ts';
import { say, tell } from '#renderer/app/language.ts';
import { newsAt } from '../board/map/news.ts';
import { storesAt } from '../board/map/stores.ts';
import { describeLoad } from './descriptions.ts';
import { mapWords } from './map.ts';
import { sideNames, squadNames } from './names.ts';

/** A place's spoken name and tooltip: who and what is there. */
export function speakPlace(view: State, place: Place, odds: number | null): string {
  const sides = SIDES.flatMap((side) => {
    const count = squadsAt(view, side, place);
    const things = storesAt(view, side, place).map(({ name }) => tell(name));
    if (count > 0) things.unshift(say(mapWords.squads, { count }));
    return things.length > 0 ? `${say(sideNames[side])}: ${things.join(', ')}.` : [];
  });
  const news = newsAt(view, place).map(({ text }) => tell(text));
  const fight = odds === null ? [] : [say(mapWords.odds, { odds })];
  return [`${say(placeNames[place])}.`, ...sides, ...news, ...fight].join(' ');
}

export function speakSquad(view: State, squad: Squad): string {
  const side = sideOf(squad);
  return say(mapWords.squad, {
    squad: squadNames[squad],
    at: placesAt[placeOf(view, squad)],
    load: tell(describeLoad(view, side, loadOf(view, squad))),
    resting: hasFlag(view, squad, RESTING),
  });
}
