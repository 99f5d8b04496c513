import { defineCampaign } from '#worker/campaign/campaign.ts';
import design from '#resources/campaigns/leviathan.json' with { type: 'json' };
import firstDesign from '#resources/campaigns/release-1/leviathan.json' with { type: 'json' };
import { leviathan } from '../rules/index.ts';
import { describeManner } from './manner.ts';
import { MEASURES } from './measures.ts';
import { describeObjective } from './objective.ts';
import { PLACES } from './places.ts';

export const campaign = defineCampaign({
  game: leviathan,
  design,
  firstDesign,
  places: PLACES,
  meantFor: { easy: 'easy', normal: 'normal', hard: 'skilled' },
  describeObjective,
  describeManner,
  measures: MEASURES,
  recount: {
    en: 'It took {turns, plural, one {# turn} other {# turns}} and cost {losses, plural, =0 {no building} one {# building} other {# buildings}}. The Leviathan was {cells_left, plural, one {# cell} other {# cells}} short of the base.',
    ru: 'На это {turns, plural, one {ушёл # ход} few {ушло # хода} other {ушло # ходов}}, {losses, plural, =0 {все здания уцелели} one {потеряно # здание} few {потеряно # здания} other {потеряно # зданий}}. Левиафан не дошёл до базы {cells_left, plural, one {# клетку} few {# клетки} other {# клеток}}.',
  },
});
