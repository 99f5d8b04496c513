import type { MissionRules } from '#worker/campaign/campaign.ts';
import type { Seat } from '#worker/core/game.ts';
import type { Phrase } from '#worker/core/phrase.ts';
import { costOf } from '../rules/army.ts';
import { killsOf } from '../rules/ending.ts';
import { campOf, COLUMNS, distance, enemyOf, ROWS } from '../rules/field.ts';
import { battlefield } from '../rules/index.ts';
import type { Setup } from '../rules/setup.ts';
import { spoilsOf } from '../rules/spoils.ts';
import {
  chiefOf,
  DESTROYED,
  fieldPointsOf,
  isOnField,
  menOf,
  musteredOf,
  NO_SQUAD,
  placeOf,
  squadsOf,
  type State,
} from '../rules/state.ts';
import { menIn } from './warband.ts';

const PERCENT = 100;
/** Further than any two cells lie apart. */
const OUT_OF_SIGHT = ROWS + COLUMNS;

/** From the side's nearest squad to its enemy's camp. */
function stepsToCamp(state: State, side: Seat): number {
  const onField = squadsOf(state, side).filter((squad) => isOnField(state, squad));
  return Math.min(
    OUT_OF_SIGHT,
    ...onField.map((squad) => distance(placeOf(state, squad), campOf(enemyOf(side)))),
  );
}

export const MEASURES: MissionRules<Setup, State>['measures'] = {
  turns: { words: { en: 'Rounds played', ru: 'Сыграно раундов' }, of: (state) => battlefield.turn(state) },
  'percent-lost': {
    words: { en: 'Percent of your army lost', ru: 'Потери вашего войска в процентах' },
    of: (state, seat, { ruleset, armies }) =>
      (PERCENT * killsOf(state, enemyOf(seat))) / costOf(ruleset, armies[seat]),
  },
  'squads-lost': {
    words: { en: 'Squads lost', ru: 'Потеряно подразделений' },
    of: (state, seat) => squadsOf(state, seat).filter((squad) => placeOf(state, squad) === DESTROYED).length,
  },
  'percent-killed': {
    words: { en: 'Percent of the enemy killed', ru: 'Потери врага в процентах' },
    of: (state, seat, { ruleset, armies }) =>
      (PERCENT * killsOf(state, seat)) / costOf(ruleset, armies[enemyOf(seat)]),
  },
  prisoners: {
    words: { en: 'Prisoners taken', ru: 'Взято пленных' },
    of: (state) => menIn(spoilsOf(state).prisoners),
  },
  'enemy-points': {
    words: { en: 'The enemy’s field points', ru: 'Очков поля у врага' },
    of: (state, seat) => fieldPointsOf(state, enemyOf(seat)),
  },
  points: { words: { en: 'Your field points', ru: 'Ваших очков поля' }, of: fieldPointsOf },
  'chief-percent-killed': {
    words: {
      en: 'Percent of the enemy’s crowned squad killed',
      ru: 'Потери вражеского подразделения с короной в процентах',
    },
    of(state, seat) {
      const chief = chiefOf(state, enemyOf(seat));
      return chief === NO_SQUAD ? 0 : PERCENT - (PERCENT * menOf(state, chief)) / musteredOf(state, chief);
    },
  },
  'own-distance': {
    words: { en: 'Your steps to the enemy camp', ru: 'Ваших шагов до лагеря врага' },
    of: stepsToCamp,
  },
  'enemy-distance': {
    words: { en: 'The enemy’s steps to your camp', ru: 'Шагов врага до вашего лагеря' },
    of: (state, seat) => stepsToCamp(state, enemyOf(seat)),
  },
};

export const RECOUNT: Phrase = {
  en: 'In {turns, plural, one {# round} other {# rounds}} the enemy lost {percent_killed}% of the army, and you {percent_lost}%{prisoners, plural, =0 {} one {; # prisoner was taken} other {; # prisoners were taken}}.',
  ru: 'За {turns, plural, one {# раунд} few {# раунда} other {# раундов}} враг потерял {percent_killed}% войска, а вы — {percent_lost}%{prisoners, plural, =0 {} one {; взят # пленный} few {; взято # пленных} other {; взято # пленных}}.',
};
