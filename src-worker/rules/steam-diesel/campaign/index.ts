import story from '../../../../resources/campaigns/steam-diesel.json' with { type: 'json' };
import { defineCampaign } from '../../campaign.ts';
import type { Seat } from '../../rules.ts';
import { steamDiesel } from '../index.ts';
import { enemyOf } from '../map.ts';
import { sitesHeld } from '../score.ts';
import { firstUnit, headquartersHealth, healthOf, typeOf, unitsEnd, type State } from '../state.ts';
import { isVehicle, type UnitType } from '../units.ts';
import { carrying } from './company.ts';

function lossesOf(state: State, seat: Seat): UnitType[] {
  const losses: UnitType[] = [];
  for (let unit = firstUnit(state, seat); unit < unitsEnd(state, seat); unit++) {
    if (healthOf(state, unit) === 0) losses.push(typeOf(state, unit));
  }
  return losses;
}

export const campaign = defineCampaign({
  game: steamDiesel,
  story,
  carrying,
  measures: {
    sites: sitesHeld,
    headquarters: headquartersHealth,
    'units-lost': (state, seat) => lossesOf(state, seat).length,
    'vehicles-lost': (state, seat) => lossesOf(state, seat).filter(isVehicle).length,
    'vehicles-destroyed': (state, seat) => lossesOf(state, enemyOf(seat)).filter(isVehicle).length,
  },
});
