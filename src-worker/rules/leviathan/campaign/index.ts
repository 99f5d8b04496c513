import story from '../../../../resources/campaigns/leviathan.json' with { type: 'json' };
import { defineCampaign } from '../../campaign.ts';
import { leviathan } from '../index.ts';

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
