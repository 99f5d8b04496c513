import { defineCampaign } from '#worker/campaign/campaign.ts';
import story from '#resources/campaigns/rocket-strike.json' with { type: 'json' };
import { rocketStrike } from '../rules/index.ts';
import { enemyOf, pointsOf, SITES } from '../rules/range/range.ts';
import { knockoutsOf, lossesOf } from '../rules/state.ts';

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
