import story from '../../../../resources/campaigns/rocket-strike.json' with { type: 'json' };
import { defineCampaign } from '../../campaign.ts';
import { rocketStrike } from '../index.ts';
import { enemyOf, pointsOf, SITES } from '../range/range.ts';
import { knockoutsOf, lossesOf } from '../state.ts';

export const campaign = defineCampaign({
  game: rocketStrike,
  story,
  measures: {
    points: ({ range }, side) => pointsOf(range, side),
    conceded: ({ range }, side) => pointsOf(range, enemyOf(side)),
    lead: ({ range }, side) => pointsOf(range, side) - pointsOf(range, enemyOf(side)),
    losses: lossesOf,
    beaten: (state, side) => lossesOf(state, enemyOf(side)),
    knockouts: (state, side) => SITES.reduce((sum, site) => sum + knockoutsOf(state, side, site), 0),
  },
});
