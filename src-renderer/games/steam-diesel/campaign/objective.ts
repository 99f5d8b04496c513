import type { Message, Phrase } from '#worker/core/phrase.ts';
import { hexName, NO_HEX, type Hex } from '#worker/games/steam-diesel/rules/hex.ts';
import { enemyOf } from '#worker/games/steam-diesel/rules/map.ts';
import { objectiveOf, objectiveUnits, whereabouts } from '#worker/games/steam-diesel/rules/objective.ts';
import type { Objective } from '#worker/games/steam-diesel/rules/scenario.ts';
import { sitesHeld } from '#worker/games/steam-diesel/rules/score.ts';
import { headquartersOf, type State } from '#worker/games/steam-diesel/rules/state.ts';
import { titleOf } from '../words/names.ts';

const words: Readonly<Record<Objective['kind'], Phrase>> = {
  sites: { en: 'Sites: {held} of {count}', ru: 'Объекты: {held} из {count}' },
  deliver: { en: '{piece} to {hex}', ru: '{piece} — на {hex}' },
  destroy: { en: 'Targets left: {count}', ru: 'Осталось целей: {count}' },
  raze: { en: 'Win in time', ru: 'Успеть победить' },
  survive: { en: 'Hold out', ru: 'Выстоять' },
};

/** How far the objective has got, in a few words. */
export function progressOf(state: State, objective: Objective): Message {
  const phrase = words[objective.kind];
  switch (objective.kind) {
    case 'sites':
      return { phrase, values: { held: sitesHeld(state, objective.seat), count: objective.count } };
    case 'deliver':
      return {
        phrase,
        values: { piece: titleOf(objective.id), hex: hexName(state.map.grid, objective.hex) },
      };
    case 'destroy':
      return { phrase, values: { count: objectiveUnits(state, objective).length } };
    default:
      return { phrase };
  }
}

function stakesOf(state: State, objective: Objective): Hex[] {
  const { seat } = objective;
  const units = objectiveUnits(state, objective).map((unit) => whereabouts(state, unit));
  switch (objective.kind) {
    case 'sites':
      return state.map.sites.filter((_, site) => state.siteOwners[site] !== seat).map(({ hex }) => hex);
    case 'deliver':
      return [objective.hex, ...units];
    case 'destroy':
      return units;
    default:
      return [headquartersOf(state, objective.kind === 'raze' ? enemyOf(seat) : seat)];
  }
}

/** The places and pieces that the objective is about, if there is one. */
export function objectiveHexes(state: State): Hex[] {
  const objective = objectiveOf(state);
  return objective ? stakesOf(state, objective).filter((hex) => hex !== NO_HEX) : [];
}
