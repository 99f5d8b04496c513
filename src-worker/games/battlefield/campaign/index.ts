import { defineCampaign, type Carrying } from '#worker/campaign/campaign.ts';
import type { Phrase } from '#worker/core/phrase.ts';
import design from '#resources/campaigns/battlefield.json' with { type: 'json' };
import firstDesign from '#resources/campaigns/release-1/battlefield.json' with { type: 'json' };
import { costOf } from '../rules/army.ts';
import { enemyOf } from '../rules/field.ts';
import { battlefield } from '../rules/index.ts';
import type { Setup } from '../rules/setup.ts';
import { spoilsOf } from '../rules/spoils.ts';
import type { State } from '../rules/state.ts';
import { endless } from './endless/index.ts';
import { describeManner } from './manner.ts';
import { MEASURES, RECOUNT } from './measures.ts';
import { enlist, firstCompany } from './muster.ts';
import { describeObjective } from './objective.ts';
import { PLACES } from './places.ts';
import { levyAfter } from './pay.ts';
import { provision } from './quartermaster.ts';
import { afterService } from './service.ts';
import { loadDearest, menIn, rulesetOf, stocked, warbandSchema, type Warband } from './warband.ts';

const NEWCOMERS_SILVER = 100;

const obstacles = {
  loading: {
    en: 'Finish loading the carts in camp first.',
    ru: 'Сначала закончите погрузку обоза в лагере.',
  },
  noSquads: {
    en: 'Recruit at least one squad in camp first.',
    ru: 'Сначала наймите в лагере хотя бы одно подразделение.',
  },
} satisfies Record<string, Phrase>;

const defeat: Phrase = {
  en: '{captured, plural, =0 {None of your men will be captured} one {# of your men will be captured, and lost for good} other {# of your men will be captured, and lost for good}}{dead, plural, =0 {} one {, and # dead man stays dead} other {, and the # dead stay dead}}. {home, plural, =0 {Nobody comes home} one {# man comes home} other {# men come home}}. {levy, plural, =0 {No levy is due} other {The villages’ levy pays # silver}}, so you will have {silver} silver. The battle can be fought again.',
  ru: '{captured, plural, =0 {В плен никто не попадёт} one {# ваш боец попадёт в плен навсегда} few {# ваших бойца попадут в плен навсегда} other {# ваших бойцов попадут в плен навсегда}}{dead, plural, =0 {} other {, а погибших (#) не вернуть}}. {home, plural, =0 {Домой не вернётся никто} one {Домой вернётся # боец} few {Домой вернутся # бойца} other {Домой вернутся # бойцов}}. {levy, plural, =0 {Сбор с деревень не положен} other {Сбор с деревень даст серебра: #}}, и в казне будет {silver}. Бой можно будет провести заново.',
};

const terms = {
  reward: { en: 'Reward', ru: 'Награда' },
  rewardNote: { en: 'Silver for a victory.', ru: 'Серебро за победу.' },
  levy: { en: 'Levy', ru: 'Сбор с деревень' },
  levyNote: {
    en: 'After the battle, the villages make up army and purse to this much.',
    ru: 'После боя деревни доводят войско и казну до этой суммы.',
  },
} satisfies Record<string, Phrase>;

const carrying: Carrying<Setup, State, Warband> = {
  schema: warbandSchema,

  first: firstCompany,

  strengthened: (first) => ({ ...first, silver: first.silver + NEWCOMERS_SILVER }),

  enlist,

  strengthsIn: ({ silver }, { ruleset, armies }, seat) => ({
    own: costOf(ruleset, armies[seat]),
    enemy: costOf(ruleset, armies[enemyOf(seat)]),
    unspent: silver,
  }),

  afterBattle(warband, mission, match) {
    const { state, outcome } = match;
    const ruleset = rulesetOf(warband, mission);
    const won = outcome?.winner === mission.seat;
    const captured = won ? spoilsOf(state).prisoners : [];
    const paid = {
      ...afterService(warband, mission, match),
      silver: warband.silver + (won ? mission.extra.reward : 0),
    };
    return loadDearest(ruleset, {
      ...paid,
      silver: paid.silver + levyAfter(warband, paid, mission, state),
      spoils: captured.length > 0 ? stocked({}, captured) : null,
      prisoners: stocked(warband.prisoners, captured),
    });
  },

  describeDefeat(before, after, _mission, { state }) {
    const captured = menIn(spoilsOf(state).prisoners);
    const [home, levy] = [menIn(after.squads), after.silver - before.silver];
    const dead = menIn(before.squads) - home - captured;
    return { phrase: defeat, values: { dead, captured, home, levy, silver: after.silver } };
  },

  whyNotReady({ spoils, squads }) {
    if (spoils) return { phrase: obstacles.loading };
    return squads.length === 0 ? { phrase: obstacles.noSquads } : null;
  },

  prepare: (warband, mission) => provision(rulesetOf(warband, mission), warband),
};

export const campaign = defineCampaign({
  game: battlefield,
  design,
  firstDesign,
  places: PLACES,
  meantFor: { easy: 'easy', normal: 'normal', hard: 'skilled' },
  carrying,
  endless,
  describeObjective,
  describeManner,
  extras: {
    reward: { words: terms.reward, note: terms.rewardNote, usual: 100 },
    levy: { words: terms.levy, note: terms.levyNote, usual: 300 },
  },
  measures: MEASURES,
  recount: RECOUNT,
});
