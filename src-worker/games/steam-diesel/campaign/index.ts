import { defineCampaign } from '#worker/campaign/campaign.ts';
import type { Seat } from '#worker/core/game.ts';
import story from '#resources/campaigns/steam-diesel.json' with { type: 'json' };
import { steamDiesel } from '../rules/index.ts';
import { enemyOf } from '../rules/map.ts';
import { sitesHeld } from '../rules/score.ts';
import { firstUnit, headquartersHealth, healthOf, typeOf, unitsEnd, type State } from '../rules/state.ts';
import { isVehicle, type UnitType } from '../rules/units.ts';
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
