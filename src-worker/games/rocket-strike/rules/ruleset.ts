import {
  perRuleset,
  ruleSwitch,
  standardRuleset,
  type RuleNumber,
  type Ruleset,
} from '#worker/core/ruleset.ts';

// These give the notation or the state its shape, and so are constants: the clock, the grid, the three sizes of
// object, the map, four squads a side with one walk and one task each, and the faces of the dice.

/** The clock counts minutes. With half a round to a turn, every timer runs out as K16 says. */
export const TURN_MINUTES = 5;
export const ROUND_MINUTES = 10;
export const HOUR = 60;

/** The state has room for this many radar requests a side. */
export const REQUEST_SLOTS = 3;

const number = (
  rule: string,
  mark: RuleNumber['mark'],
  value: number,
  [min, max]: readonly [number, number],
  en: string,
  ru: string,
): RuleNumber => ({ value, min, max, mark, rule, words: { en, ru } });

const VERSION_1 = {
  'objects.long': number('K1', 'given', 1, [1, 2], 'Objects of four cells', 'Объектов из четырёх клеток'),
  'objects.medium': number('K1', 'given', 2, [1, 3], 'Objects of three cells', 'Объектов из трёх клеток'),
  'objects.short': number('K1', 'given', 3, [1, 4], 'Objects of two cells', 'Объектов из двух клеток'),
  'rocket.reach': number(
    'K10',
    'given',
    1,
    [1, 2],
    'Cells in each arm of a rocket’s cross',
    'Клеток в каждом луче креста ракеты',
  ),
  'hit.points': number('K11', 'given', 10, [1, 20], 'Points for a hit', 'Очков за попадание'),
  'knockout.shells': number(
    'K12',
    'given',
    3,
    [1, 4],
    'Shells in a row that knock a site out',
    'Мин подряд, чтобы вывести точку из строя',
  ),
  'repair.rounds': number('K12', 'given', 3, [1, 6], 'Rounds that a repair takes', 'Раундов на ремонт'),
  'immunity.rounds': number(
    'K12',
    'ruling',
    3,
    [1, 6],
    'Rounds that a repaired site is safe',
    'Раундов передышки после ремонта',
  ),
  'knockout.points': number(
    'K13',
    'given',
    5,
    [0, 20],
    'Points for the launcher or the radar',
    'Очков за пусковую установку или радар',
  ),
  'mortar.points': number('K13', 'ruling', 0, [0, 20], 'Points for the mortar', 'Очков за миномёт'),
  'radar.rounds': number(
    'K14',
    'given',
    2,
    [1, 6],
    'Rounds until the radar answers',
    'Раундов до ответа радара',
  ),
  'radar.requests': number(
    'K14',
    'ruling',
    2,
    [1, REQUEST_SLOTS],
    'Radar requests at a time',
    'Запросов радару одновременно',
  ),
  'starter.squads': number(
    'K16',
    'ruling',
    2,
    [1, 3],
    'The starter’s squads on the first turn',
    'Отрядов у начинающего в первый ход',
  ),
  'squad.shells': number(
    'K19',
    'ruling',
    3,
    [1, 3],
    'Shells that a squad carries',
    'Мин, которые несёт отряд',
  ),
  'arsenal.shells': number(
    'K20',
    'ruling',
    1,
    [1, 4],
    'Shells that a side may take in a turn',
    'Мин, которые сторона берёт за ход',
  ),
  'search.roll': number(
    'K21',
    'ruling',
    3,
    [1, 5],
    'The lowest roll that finds the hull',
    'Наименьший бросок, при котором корпус найден',
  ),
  'duel.roll': number(
    'K22',
    'ruling',
    4,
    [2, 9],
    'The highest roll on which the attacker wins',
    'Наибольший бросок, при котором побеждает атакующий',
  ),
  'gas.roll': number(
    'K23',
    'ruling',
    1,
    [1, 5],
    'The highest roll that brings gas',
    'Наибольший бросок, при котором идёт газ',
  ),
  'gas.rounds': number('K23', 'ruling', 1, [1, 3], 'Rounds that gas lasts', 'Раундов, пока держится газ'),
  'gunsmith.rounds': number(
    'K24',
    'ruling',
    3,
    [1, 5],
    'Rounds that the Gunsmith waits',
    'Раундов, пока ждёт Оружейник',
  ),
  'task.rounds': number(
    'K25',
    'ruling',
    6,
    [3, 9],
    'Rounds that a task stays open',
    'Раундов, пока открыта задача',
  ),
  'outpost.turns': number(
    'K25',
    'ruling',
    2,
    [2, 3],
    'Turns in a row to hold an outpost',
    'Ходов подряд, чтобы удержать заставу',
  ),
  'outpost.points': number('K25', 'ruling', 5, [1, 20], 'Points for an outpost', 'Очков за заставу'),
  'arsenal.open': ruleSwitch('K18', 'on', {
    en: 'A squad may take from the arsenal while the enemy is there',
    ru: 'Брать из арсенала можно и при противнике',
  }),
  'beaten.rests': ruleSwitch('K22', 'on', {
    en: 'A beaten squad misses a turn',
    ru: 'Выбитый отряд пропускает ход',
  }),
  'beaten.drops': ruleSwitch('K22', 'on', {
    en: 'A beaten squad drops the crate',
    ru: 'Выбитый отряд бросает ящик',
  }),
};

export const RULE_TABLES = [VERSION_1];

/** A ruleset's numbers as plain fields, for the search to read and for phrases to fill their blanks from. */
export type Rules = {
  readonly longObjects: number;
  readonly mediumObjects: number;
  readonly shortObjects: number;
  readonly objects: number;
  readonly objectCells: number;
  readonly rocketReach: number;
  readonly rocketCells: number;
  readonly hitPoints: number;
  readonly shellsToDisable: number;
  readonly repairMinutes: number;
  readonly immunityMinutes: number;
  readonly knockoutPoints: number;
  readonly mortarPoints: number;
  readonly radarMinutes: number;
  readonly radarRequests: number;
  readonly startingSquads: number;
  readonly squadShells: number;
  readonly arsenalShells: number;
  readonly findsHullFrom: number;
  readonly attackerWinsUpTo: number;
  readonly gasUpTo: number;
  readonly gasMinutes: number;
  readonly gunsmithMinutes: number;
  readonly taskMinutes: number;
  readonly outpostTurns: number;
  readonly outpostPoints: number;
  readonly isArsenalOpen: boolean;
  readonly beatenRests: boolean;
  readonly beatenDrops: boolean;
};

export const rulesOf = perRuleset(({ numbers }: Ruleset<keyof typeof VERSION_1>): Rules => ({
  longObjects: numbers['objects.long'],
  mediumObjects: numbers['objects.medium'],
  shortObjects: numbers['objects.short'],
  objects: numbers['objects.long'] + numbers['objects.medium'] + numbers['objects.short'],
  objectCells: 4 * numbers['objects.long'] + 3 * numbers['objects.medium'] + 2 * numbers['objects.short'],
  rocketReach: numbers['rocket.reach'],
  rocketCells: 1 + 4 * numbers['rocket.reach'],
  hitPoints: numbers['hit.points'],
  shellsToDisable: numbers['knockout.shells'],
  repairMinutes: numbers['repair.rounds'] * ROUND_MINUTES,
  immunityMinutes: numbers['immunity.rounds'] * ROUND_MINUTES,
  knockoutPoints: numbers['knockout.points'],
  mortarPoints: numbers['mortar.points'],
  radarMinutes: numbers['radar.rounds'] * ROUND_MINUTES,
  radarRequests: numbers['radar.requests'],
  startingSquads: numbers['starter.squads'],
  squadShells: numbers['squad.shells'],
  arsenalShells: numbers['arsenal.shells'],
  findsHullFrom: numbers['search.roll'],
  attackerWinsUpTo: numbers['duel.roll'],
  gasUpTo: numbers['gas.roll'],
  gasMinutes: numbers['gas.rounds'] * ROUND_MINUTES,
  gunsmithMinutes: numbers['gunsmith.rounds'] * ROUND_MINUTES,
  taskMinutes: numbers['task.rounds'] * ROUND_MINUTES,
  outpostTurns: numbers['outpost.turns'],
  outpostPoints: numbers['outpost.points'],
  isArsenalOpen: numbers['arsenal.open'] === 1,
  beatenRests: numbers['beaten.rests'] === 1,
  beatenDrops: numbers['beaten.drops'] === 1,
}));

/** For the referee's desk and the benchmarks, which have no set-up. */
export const STANDARD_RULES = rulesOf(standardRuleset(RULE_TABLES));
