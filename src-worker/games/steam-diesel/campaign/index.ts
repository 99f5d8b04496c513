import { defineCampaign } from '#worker/campaign/campaign.ts';
import design from '#resources/campaigns/steam-diesel.json' with { type: 'json' };
import firstDesign from '#resources/campaigns/release-1/steam-diesel.json' with { type: 'json' };
import { steamDiesel } from '../rules/index.ts';
import { carrying } from './company.ts';
import { describeManner } from './manner.ts';
import { measures, recount } from './measures.ts';
import { describeObjective } from './objective.ts';
import { PLACES } from './places.ts';

export const campaign = defineCampaign({
  game: steamDiesel,
  design,
  firstDesign,
  places: PLACES,
  meantFor: { easy: 'easy', normal: 'normal', hard: 'skilled' },
  carrying,
  describeObjective,
  describeManner,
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
  measures,
  recount,
});
