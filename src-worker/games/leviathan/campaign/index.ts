import { defineCampaign } from '#worker/campaign/campaign.ts';
import story from '#resources/campaigns/leviathan.json' with { type: 'json' };
import { leviathan } from '../rules/index.ts';

export const campaign = defineCampaign({
  game: leviathan,
  story,
  measures: {
    buildings: (state) => state.buildingCount,
    losses: (state) => state.losses,
    spawn: (state) => state.spawnCount,

    walked: (state) => state.walked,
  },
});
