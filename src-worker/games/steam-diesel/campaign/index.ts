import { defineCampaign } from '#worker/campaign/campaign.ts';
import type { Seat } from '#worker/core/game.ts';
import design from '#resources/campaigns/steam-diesel.json' with { type: 'json' };
import firstDesign from '#resources/campaigns/release-1/steam-diesel.json' with { type: 'json' };
import { steamDiesel } from '../rules/index.ts';
import { enemyOf } from '../rules/map.ts';
import { sitesHeld } from '../rules/score.ts';
import { firstUnit, headquartersHealth, healthOf, typeOf, unitsEnd, type State } from '../rules/state.ts';
import { isVehicle, type UnitType } from '../rules/units.ts';
import { carrying } from './company.ts';
import { describeObjective } from './objective.ts';
import { PLACES } from './places.ts';

function lossesOf(state: State, seat: Seat): UnitType[] {
  const losses: UnitType[] = [];
  for (let unit = firstUnit(state, seat); unit < unitsEnd(state, seat); unit++) {
    if (healthOf(state, unit) === 0) losses.push(typeOf(state, unit));
  }
  return losses;
}

export const campaign = defineCampaign({
  game: steamDiesel,
  design,
  firstDesign,
  places: PLACES,
  meantFor: { easy: 'easy', normal: 'normal', hard: 'skilled' },
  carrying,
  describeObjective,
  extras: {
    strength: {
      words: { en: 'Least strength', ru: 'Наименьшая сила' },
      note: {
        en: 'The budget grows, or stand-ins stay, until the whole army has this many points.',
        ru: 'Бюджет растёт или дублёры остаются в строю, пока всё войско не наберёт столько очков.',
      },
      usual: 0,
    },
  },
  measures: {
    sites: { words: { en: 'Mines and wells held', ru: 'Ваших шахт и колодцев' }, of: sitesHeld },
    headquarters: {
      words: { en: 'Health of your headquarters', ru: 'Прочность вашего штаба' },
      of: headquartersHealth,
    },
    'units-lost': {
      words: { en: 'Units lost', ru: 'Потеряно юнитов' },
      of: (state, seat) => lossesOf(state, seat).length,
    },
    'vehicles-lost': {
      words: { en: 'Vehicles lost', ru: 'Потеряно машин' },
      of: (state, seat) => lossesOf(state, seat).filter(isVehicle).length,
    },
    'vehicles-destroyed': {
      words: { en: 'Vehicles destroyed', ru: 'Уничтожено машин' },
      of: (state, seat) => lossesOf(state, enemyOf(seat)).filter(isVehicle).length,
    },
  },
});
