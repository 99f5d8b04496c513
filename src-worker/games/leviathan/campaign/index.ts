import { defineCampaign } from '#worker/campaign/campaign.ts';
import design from '#resources/campaigns/leviathan.json' with { type: 'json' };
import firstDesign from '#resources/campaigns/release-1/leviathan.json' with { type: 'json' };
import { leviathan } from '../rules/index.ts';
import { describeObjective } from './objective.ts';
import { PLACES } from './places.ts';

export const campaign = defineCampaign({
  game: leviathan,
  design,
  firstDesign,
  places: PLACES,
  meantFor: { easy: 'easy', normal: 'normal', hard: 'skilled' },
  describeObjective,
  measures: {
    buildings: {
      words: { en: 'Buildings at the end', ru: 'Построек в конце' },
      of: (state) => state.buildingCount,
    },
    losses: { words: { en: 'Buildings lost', ru: 'Потеряно построек' }, of: (state) => state.losses },
    spawn: { words: { en: 'Spawn left', ru: 'Осталось порождений' }, of: (state) => state.spawnCount },
    walked: {
      words: { en: 'Cells that the Leviathan has walked', ru: 'Клеток пройдено Левиафаном' },
      of: (state) => state.walked,
    },
  },
});
