import { defineCampaign } from '#worker/campaign/campaign.ts';
import design from '#resources/campaigns/rocket-strike.json' with { type: 'json' };
import firstDesign from '#resources/campaigns/release-1/rocket-strike.json' with { type: 'json' };
import { rocketStrike } from '../rules/index.ts';
import { enemyOf, pointsOf, SITES } from '../rules/range/range.ts';
import { knockoutsOf, lossesOf } from '../rules/state.ts';
import { describeObjective } from './objective.ts';
import { PLACES } from './places.ts';

export const campaign = defineCampaign({
  game: rocketStrike,
  design,
  firstDesign,
  places: PLACES,
  meantFor: { easy: 'easy', normal: 'normal', hard: 'skilled' },
  describeObjective,
  measures: {
    turns: { words: { en: 'Rounds played', ru: 'Сыграно раундов' }, of: (state) => rocketStrike.turn(state) },
    points: { words: { en: 'Your points', ru: 'Ваши очки' }, of: ({ range }, side) => pointsOf(range, side) },
    conceded: {
      words: { en: 'The enemy’s points', ru: 'Очки противника' },
      of: ({ range }, side) => pointsOf(range, enemyOf(side)),
    },
    lead: {
      words: { en: 'Your lead in points', ru: 'Ваш перевес в очках' },
      of: ({ range }, side) => pointsOf(range, side) - pointsOf(range, enemyOf(side)),
    },
    losses: { words: { en: 'Your squads beaten', ru: 'Выбито ваших отрядов' }, of: lossesOf },
    beaten: {
      words: { en: 'Enemy squads beaten', ru: 'Выбито отрядов противника' },
      of: (state, side) => lossesOf(state, enemyOf(side)),
    },
    knockouts: {
      words: { en: 'Sites knocked out', ru: 'Выведено из строя объектов' },
      of: (state, side) => SITES.reduce((sum, site) => sum + knockoutsOf(state, side, site), 0),
    },
  },
});
