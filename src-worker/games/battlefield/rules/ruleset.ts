import type { Phrase } from '#worker/core/phrase.ts';
import {
  perRuleset,
  ruleSwitch,
  standardRuleset,
  type RuleNumber,
  type Ruleset,
  type RuleTable,
} from '#worker/core/ruleset.ts';
import {
  STAT_NAMES,
  TROOP_CLASSES,
  TROOP_IDS,
  TROOP_NAMES,
  type Stat,
  type Troop,
  type TroopId,
} from './troops.ts';

// These stay constants: the grid and its camps (field.ts), the roster's capacity, the defaults and limits of the
// set-up's headers (setup.ts, army.ts), and the campaign's prices.

/** The squads of one side that a state has room for. */
export const ROSTER_CAPACITY = 12;

/** No speed carries a squad from reserve into the enemy's camp, and no man costs more than the cheapest squad. */
const STAT_RANGES: Readonly<Record<Stat, readonly [min: number, max: number]>> = {
  speed: [1, 8],
  toughness: [1, 30],
  melee: [0, 20],
  missile: [1, 20],
  range: [1, 15],
  volleys: [1, 20],
  cost: [1, 20],
};

/** B7: one row of the table of troops. */
function troop<Id extends TroopId, Listed extends Stat>(
  id: Id,
  values: Readonly<Record<Listed, number>>,
  given?: NoInfer<Listed>,
): RuleTable<`${Id}.${Listed}`> {
  const entries = (Object.keys(values) as Listed[]).map((stat): [string, RuleNumber] => {
    const [min, max] = STAT_RANGES[stat];
    const named = (language: keyof Phrase): string =>
      `${TROOP_NAMES[id][language]}: ${STAT_NAMES[stat][language].toLowerCase()}`;
    const words = { en: named('en'), ru: named('ru') };
    const mark = stat === given ? 'given' : 'ruling';
    return [`${id}.${stat}`, { value: values[stat], min, max, mark, rule: 'B7', words }];
  });
  return Object.fromEntries(entries) as RuleTable<`${Id}.${Listed}`>;
}

const VERSION_1 = {
  ...troop('clubmen', { speed: 3, toughness: 5, melee: 2, cost: 3 }, 'speed'),
  ...troop('spearmen', { speed: 2, toughness: 9, melee: 3, cost: 4 }),
  ...troop('swordsmen', { speed: 2, toughness: 9, melee: 5, cost: 6 }),
  ...troop('riders', { speed: 5, toughness: 8, melee: 4, cost: 7 }),
  ...troop('slingers', { speed: 3, toughness: 4, melee: 1, missile: 1, range: 3, volleys: 3, cost: 3 }),
  ...troop('javelineers', { speed: 3, toughness: 5, melee: 1, missile: 3, range: 2, volleys: 4, cost: 5 }),
  ...troop('archers', { speed: 2, toughness: 5, melee: 1, missile: 2, range: 4, volleys: 8, cost: 5 }),
  ...troop(
    'crossbowmen',
    { speed: 1, toughness: 5, melee: 0, missile: 3, range: 4, volleys: 5, cost: 5 },
    'melee',
  ),
  'spearmen.rider-factor': {
    value: 2,
    min: 1,
    max: 5,
    mark: 'ruling',
    rule: 'B7',
    words: {
      en: 'Spearmen: the factor of their damage to riders',
      ru: 'Копейщики: множитель урона всадникам',
    },
  },
  'swordsmen.volley-divisor': {
    value: 2,
    min: 1,
    max: 5,
    mark: 'ruling',
    rule: 'B7',
    words: { en: 'Swordsmen: the divisor of damage from volleys', ru: 'Мечники: делитель урона от залпов' },
  },
  'zone.columns': {
    value: 4,
    min: 2,
    max: 5,
    mark: 'given',
    rule: 'B2',
    words: { en: 'Columns in a side’s zone', ru: 'Столбцов в зоне стороны' },
  },
  'squad.men': {
    value: 30,
    min: 1,
    max: 99,
    mark: 'ruling',
    rule: 'B5',
    words: { en: 'The most men in a squad', ru: 'Наибольшее число бойцов в подразделении' },
  },
  'squad.cost': {
    value: 100,
    min: STAT_RANGES.cost[1],
    max: 500,
    mark: 'ruling',
    rule: 'B5',
    words: { en: 'The highest cost of a squad', ru: 'Наибольшая стоимость подразделения' },
  },
  'army.squads': {
    value: 12,
    min: 1,
    max: ROSTER_CAPACITY,
    mark: 'ruling',
    rule: 'B6',
    words: { en: 'The most squads in an army', ru: 'Наибольшее число подразделений в войске' },
  },
  'field.squads': {
    value: 8,
    min: 1,
    max: ROSTER_CAPACITY,
    mark: 'ruling',
    rule: 'B6',
    words: {
      en: 'The most squads of a side on the field',
      ru: 'Наибольшее число подразделений стороны на поле',
    },
  },
  'battle.carts': {
    value: 5,
    min: 1,
    max: 20,
    mark: 'ruling',
    rule: 'B21',
    words: { en: 'The winner’s carts in a single battle', ru: 'Повозок у победителя в отдельном бою' },
  },
  'cart.weapons': {
    value: 10,
    min: 1,
    max: 50,
    mark: 'ruling',
    rule: 'B21',
    words: { en: 'Weapons on a cart', ru: 'Мест для оружия в повозке' },
  },
  'battle.rounds': {
    value: 20,
    min: 1,
    max: 60,
    mark: 'ruling',
    rule: 'B23',
    words: { en: 'Rounds in a battle', ru: 'Раундов в бою' },
  },
} satisfies RuleTable;

/** It adds overruns (B24) and conceding (B25). */
const VERSION_2 = {
  ...VERSION_1,
  'overrun.ratio': {
    value: 4,
    min: 2,
    max: 50,
    mark: 'ruling',
    rule: 'B24',
    words: {
      en: 'How many times an enemy’s health a squad needs to overrun it',
      ru: 'Во сколько раз больше здоровья нужно подразделению, чтобы смять врага',
    },
  },
  'overrun.allowed': ruleSwitch('B24', 'on', {
    en: 'A far stronger squad overruns a weak one',
    ru: 'Намного более сильное подразделение сминает слабое',
  }),
  'points.by-cost': ruleSwitch('B23', 'on', {
    en: 'A field point goes to the dearer force, not the more numerous',
    ru: 'Очко поля получает более дорогое войско, а не более многочисленное',
  }),
  'kills.break-ties': ruleSwitch('B23', 'on', {
    en: 'With field points level, the men killed decide',
    ru: 'При равных очках поля решают потери',
  }),
} satisfies RuleTable;

/** The numbers that every version has. */
type RuleName = keyof typeof VERSION_1;
export type BattleRuleset = Ruleset<RuleName>;

export const RULE_TABLES: readonly RuleTable<RuleName>[] = [VERSION_1, VERSION_2];

/** The newest version with no house rules. */
export const STANDARD_RULESET: BattleRuleset = standardRuleset(RULE_TABLES);

/** B24. Null in a battle without overruns. */
export function overrunRatioOf({ numbers }: Ruleset): number | null {
  return numbers['overrun.allowed'] === 1 ? numbers['overrun.ratio'] : null;
}

/** B23: by cost, or else by heads. Version 1 has no such switch, and counts by cost. */
export const scoresByCost = ({ numbers }: Ruleset): boolean => numbers['points.by-cost'] !== 0;

/** B23, as in version 1 too. */
export const killsBreakTies = ({ numbers }: Ruleset): boolean => numbers['kills.break-ties'] !== 0;

/** B25 */
export const hasConcession = ({ version }: Ruleset): boolean => version >= 2;

/** In the order of `TROOP_IDS`. Melee troops have no missile, range or volleys, so those read 0. */
export const troopsOf = perRuleset((ruleset: BattleRuleset): readonly Troop[] => {
  const numbers: Readonly<Partial<Record<string, number>>> = ruleset.numbers;
  return TROOP_IDS.map((id) => {
    const stat = (name: Stat): number => numbers[`${id}.${name}`] ?? 0;
    return {
      id,
      troopClass: TROOP_CLASSES[id],
      speed: stat('speed'),
      toughness: stat('toughness'),
      melee: stat('melee'),
      missile: stat('missile'),
      range: stat('range'),
      volleys: stat('volleys'),
      cost: stat('cost'),
    };
  });
});

export function troopNamed(ruleset: BattleRuleset, id: TroopId): Troop {
  return troopsOf(ruleset)[TROOP_IDS.indexOf(id)];
}
