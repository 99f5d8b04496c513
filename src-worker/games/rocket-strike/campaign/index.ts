import { defineCampaign } from '#worker/campaign/campaign.ts';
import design from '#resources/campaigns/rocket-strike.json' with { type: 'json' };
import firstDesign from '#resources/campaigns/release-1/rocket-strike.json' with { type: 'json' };
import { rocketStrike } from '../rules/index.ts';
import { enemyOf, pointsOf, SITES } from '../rules/range/range.ts';
import { holds, hullOf, knockoutsOf, lossesOf } from '../rules/state.ts';
import { WOODS } from '../rules/terrain.ts';
import { describeManner } from './manner.ts';
import { describeObjective } from './objective.ts';
import { PLACES } from './places.ts';

export const campaign = defineCampaign({
  game: rocketStrike,
  design,
  firstDesign,
  places: PLACES,
  meantFor: { easy: 'easy', normal: 'normal', hard: 'skilled' },
  describeObjective,
  describeManner,
  recount: {
    en: 'The score stood at {points}:{conceded} in round {turns}, and your squads {losses, plural, =0 {never once walked back to the respawn} one {walked back to the respawn once} other {walked back to the respawn # times}}.',
    ru: 'Игра закончилась в {turns}-м раунде при счёте {points}:{conceded}; в мертвяк ваши отряды {losses, plural, =0 {не ходили ни разу} one {ходили # раз} few {ходили # раза} other {ходили # раз}}.',
  },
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
      words: { en: 'Sites knocked out', ru: 'Выведено из строя точек' },
      of: (state, side) => SITES.reduce((sum, site) => sum + knockoutsOf(state, side, site), 0),
    },
    'hull-down': {
      words: { en: 'Your hull lies in a wood (1 or 0)', ru: 'Ваш корпус лежит в лесу (1 или 0)' },
      of: (state, side) => Number(WOODS.includes(hullOf(state, side))),
    },
    holding: {
      words: { en: 'You hold the goal’s place (1 or 0)', ru: 'Точка цели за вами (1 или 0)' },
      of: (state, side, { goal }) => Number(goal?.kind === 'hold' && holds(state, side, goal.place)),
    },
  },
});
