import * as v from 'valibot';
import story from '../../../../resources/campaigns/battlefield.json' with { type: 'json' };
import { defineCampaign, type Carrying } from '../../campaign.ts';
import type { Difficulty, Mission } from '../../missions.ts';
import type { Phrase } from '../../phrase.ts';
import { readResource } from '../../resource.ts';
import { costOf, DEFAULT_BUDGET, formatArmy } from '../army.ts';
import { killsOf } from '../ending.ts';
import { enemyOf } from '../field.ts';
import { battlefield } from '../index.ts';
import { ARMY_HEADERS, type Setup } from '../setup.ts';
import { spoilsOf } from '../spoils.ts';
import { DESTROYED, fieldPointsOf, placeOf, squadsOf, type State } from '../state.ts';
import { provision } from './quartermaster.ts';
import { loadDearest, stocked, warbandSchema, type Warband } from './warband.ts';

const FIRST_SILVER: Readonly<Record<Difficulty, number>> = { easy: 90, normal: 50, hard: 30 };
const FIRST_CARTS = 2;
const PERCENT = 100;

const paySchema = v.strictObject({
  /** Silver for a victory. */
  reward: v.number(),
  /** After the battle, won or lost, the villages make the army and the purse together up to this. */
  levy: v.number(),
});

export function payOf({ id, extra }: Mission): v.InferOutput<typeof paySchema> {
  return readResource(`campaigns/battlefield.json, in the extra of ${id}`, paySchema, extra);
}

const obstacles = {
  loading: {
    en: 'Finish loading the carts in camp first.',
    ru: 'Сначала закончите погрузку обоза в лагере.',
  },
  noSquads: {
    en: 'Recruit at least one squad in camp first.',
    ru: 'Сначала наймите в лагере хотя бы один отряд.',
  },
} satisfies Record<string, Phrase>;

const carrying: Carrying<Setup, State, Warband> = {
  schema: warbandSchema,

  first: (difficulty) => ({
    squads: [
      { type: 'spearmen', men: 16 },
      { type: 'clubmen', men: 20 },
      { type: 'archers', men: 10 },
    ],
    silver: FIRST_SILVER[difficulty],
    carts: FIRST_CARTS,
    weapons: {},
    spoils: null,
    prisoners: {},
  }),

  enlist: ({ squads }, headers, { seat }) => ({
    ...headers,
    [ARMY_HEADERS[seat]]: formatArmy(squads),
    Budget: String(Math.max(costOf(squads), Number(headers.Budget ?? DEFAULT_BUDGET))),
  }),

  afterBattle(warband, mission, { state, outcome }) {
    const { reward, levy } = payOf(mission);
    const { prisoners, survivors } = spoilsOf(state);
    const won = outcome?.winner === mission.seat;
    const captured = won ? prisoners : [];
    const squads = survivors[mission.seat].filter(({ men }) => men > 0);
    return loadDearest({
      ...warband,
      squads,
      silver: Math.max(warband.silver + (won ? reward : 0), levy - costOf(squads)),
      spoils: captured.length > 0 ? stocked({}, captured) : null,
      prisoners: stocked(warband.prisoners, captured),
    });
  },

  whyNotReady({ spoils, squads }) {
    if (spoils) return { phrase: obstacles.loading };
    return squads.length === 0 ? { phrase: obstacles.noSquads } : null;
  },

  prepare: provision,
};

export const campaign = defineCampaign({
  game: battlefield,
  story,
  carrying,
  measures: {
    'percent-lost': (state, seat, { armies }) =>
      (PERCENT * killsOf(state, enemyOf(seat))) / costOf(armies[seat]),
    'squads-lost': (state, seat) =>
      squadsOf(state, seat).filter((squad) => placeOf(state, squad) === DESTROYED).length,
    'percent-killed': (state, seat, { armies }) =>
      (PERCENT * killsOf(state, seat)) / costOf(armies[enemyOf(seat)]),
    prisoners: (state) => spoilsOf(state).prisoners.reduce((sum, { men }) => sum + men, 0),
    'enemy-points': (state, seat) => fieldPointsOf(state, enemyOf(seat)),
  },
});

// A faulty reward should stop the app as it loads, not as a battle ends.
campaign.story.missions.forEach(payOf);
