import type { Phrase } from '#worker/core/phrase.ts';
import {
  perRuleset,
  ruleSwitch,
  standardRuleset,
  type RuleNumber,
  type Ruleset,
  type RuleTable,
} from '#worker/core/ruleset.ts';
import { SIZE_IDS, type SizeId } from './map.ts';
import {
  engineOf,
  pieceNames,
  SOLDIER_IDS,
  UNIT_IDS,
  VEHICLE_IDS,
  type Resource,
  type SoldierId,
  type UnitId,
  type UnitType,
  type VehicleId,
} from './units.ts';

// Constants, because they shape the map or the memory: the maps' sizes, parts and contamination (map.ts), the number
// of sites, a soldier's one step, a vehicle's one passenger, and the ranges, which are the lines of fire (fire.ts).
// The limits of the set-up headers are in setup.ts.

/** The most steps that an action has room for. */
export const LONGEST_ROUTE = 10;

type Column = Omit<RuleNumber, 'value'>;

function given(rule: string, min: number, max: number, en: string, ru: string): Column {
  return { mark: 'given', rule, min, max, words: { en, ru } };
}

function ruling(rule: string, min: number, max: number, en: string, ru: string): Column {
  return { ...given(rule, min, max, en, ru), mark: 'ruling' };
}

function entry(value: number, column: Column): RuleNumber {
  return { value, ...column };
}

/** A number for each row and column, named `row.column`. */
function grid<Row extends string, Key extends string>(
  columns: Readonly<Record<Key, Column>>,
  nameOf: (row: NoInfer<Row>) => Phrase,
  rows: Readonly<Record<Row, Readonly<Record<NoInfer<Key>, number>>>>,
): RuleTable<`${Row}.${Key}`> {
  const entries = (Object.keys(rows) as Row[]).flatMap((row) =>
    (Object.keys(columns) as Key[]).map((key) => {
      const [name, column] = [nameOf(row), columns[key]];
      const words = { en: `${column.words.en}: ${name.en}`, ru: `${column.words.ru}: ${name.ru}` };
      return [`${row}.${key}`, entry(rows[row][key], { ...column, words })];
    }),
  );
  return Object.fromEntries(entries) as RuleTable<`${Row}.${Key}`>;
}

const SOLDIER_COLUMNS = {
  health: given('S1', 1, 99, 'Health', 'Здоровье'),
  damage: given('S1', 1, 40, 'Damage', 'Урон'),
  points: given('S1', 1, 100, 'Points', 'Очки'),
};
const VEHICLE_COLUMNS = {
  ...SOLDIER_COLUMNS,
  use: given('S1', 1, 10, 'Use a hex', 'Расход на гекс'),
  // Cheaper vehicles would make an army larger than the computer's lists.
  points: { ...SOLDIER_COLUMNS.points, min: 5 },
};
const MAP_COLUMNS = {
  budget: ruling('S3', 10, 600, 'Usual budget', 'Обычный бюджет'),
  bonus: given('S8', 0, 100, 'Second player’s bonus', 'Бонус второго игрока'),
  turns: ruling('S25', 1, 500, 'Usual turn limit', 'Обычный предел ходов'),
};

const unitName = (id: UnitId): Phrase => pieceNames[id];
const mapName = (id: SizeId): Phrase => ({ en: id, ru: id === 'skirmish' ? 'стычка' : id });

const VERSION_1 = {
  ...grid(SOLDIER_COLUMNS, unitName, {
    infantry: { health: 1, damage: 1, points: 1 },
    engineer: { health: 1, damage: 1, points: 5 },
    builder: { health: 1, damage: 1, points: 5 },
    'diesel-mechanic': { health: 1, damage: 1, points: 5 },
    'steam-mechanic': { health: 1, damage: 1, points: 5 },
  }),
  ...grid(VEHICLE_COLUMNS, unitName, {
    'diesel-car': { health: 8, damage: 2, use: 1, points: 10 },
    'diesel-light': { health: 12, damage: 8, use: 2, points: 15 },
    'diesel-medium': { health: 14, damage: 10, use: 2, points: 20 },
    'diesel-heavy': { health: 18, damage: 12, use: 2, points: 30 },
    'steam-car': { health: 4, damage: 2, use: 1, points: 10 },
    'steam-light': { health: 6, damage: 8, use: 2, points: 15 },
    'steam-medium': { health: 7, damage: 10, use: 2, points: 20 },
    'steam-heavy': { health: 9, damage: 12, use: 2, points: 30 },
  }),
  ...grid(MAP_COLUMNS, mapName, {
    skirmish: { budget: 100, bonus: 10, turns: 60 },
    '36x64': { budget: 150, bonus: 10, turns: 120 },
    '36x128': { budget: 200, bonus: 16, turns: 200 },
    '72x128': { budget: 300, bonus: 16, turns: 200 },
  }),
  'budget.per-soldier': entry(
    10,
    ruling('S3', 1, 100, 'Budget points for each soldier allowed', 'Очков бюджета на одного пехотинца'),
  ),
  'headquarters.health': entry(80, given('S9', 1, 999, 'Health of a headquarters', 'Здоровье штаба')),
  'deployment.radius': entry(
    5,
    ruling('S10', 1, 12, 'Farthest start from the headquarters', 'Радиус расстановки вокруг штаба'),
  ),
  'mine.yield': entry(4, given('S11', 1, 40, 'Fuel from a mine', 'Топливо с шахты')),
  'well.yield': entry(4, given('S11', 1, 40, 'Water from a well', 'Вода из колодца')),
  'vehicle.steps': entry(10, given('S13', 1, LONGEST_ROUTE, 'Longest drive', 'Самый длинный путь техники')),
  'passenger.factor': entry(
    2,
    given('S15', 1, 5, 'A passenger multiplies the use by', 'Множитель расхода с пассажиром'),
  ),
  'soldier.headquarters-damage': entry(
    10,
    given('S18', 1, 80, 'A soldier’s damage to a headquarters', 'Урон пехотинца штабу'),
  ),
  'trench.factor': entry(2, given('S19', 1, 5, 'A trench multiplies damage by', 'Множитель урона из окопа')),
  'block.health': entry(8, given('S20', 1, 99, 'Health of a block', 'Здоровье блока')),
  'soldier.block-damage': entry(
    2,
    given('S20', 1, 40, 'A soldier’s damage to a block', 'Урон пехотинца блоку'),
  ),
  // A state keeps no wounds for a turret.
  'turret.health': entry(1, given('S21', 1, 1, 'Health of a turret', 'Здоровье турели')),
  'turret.damage': entry(2, given('S21', 1, 40, 'Damage of a turret', 'Урон турели')),
  'diesel-mechanic.repair': entry(
    8,
    given('S22', 1, 99, 'Repair of a diesel vehicle', 'Ремонт машины с ДВС'),
  ),
  'steam-mechanic.repair': entry(
    6,
    given('S22', 1, 99, 'Repair of a steam vehicle', 'Ремонт паровой машины'),
  ),
  'site.points': entry(10, ruling('S25', 0, 100, 'Score for a mine or well', 'Очки за шахту или колодец')),
  'deployment.reversed': ruleSwitch('S9', 'off', {
    en: 'The second player deploys first',
    ru: 'Второй игрок расставляет войско первым',
  }),
  'works.screen': ruleSwitch('S17', 'on', {
    en: 'Blocks, turrets and headquarters screen shots',
    ru: 'Блоки, турели и штабы заслоняют от выстрелов',
  }),
  'diagonal.one-screen': ruleSwitch('S17', 'off', {
    en: 'One screen is enough to close a diagonal',
    ru: 'Диагональ закрывает даже один заслон',
  }),
};

type RuleName = keyof typeof VERSION_1;
type Numbers = Ruleset<RuleName>['numbers'];

export const RULE_TABLES: readonly RuleTable<RuleName>[] = [VERSION_1];

/** The numbers that go with a size of map. The `Budget` and `Turns` headers replace theirs. */
type MapRules = Readonly<Record<keyof typeof MAP_COLUMNS, number>>;

/** A ruleset's numbers, laid out for quick reading. It is plain data. */
export interface Rules {
  /** In the order of `UNIT_IDS`. */
  readonly unitTypes: readonly UnitType[];
  readonly units: Readonly<Record<UnitId, UnitType>>;
  readonly maps: Readonly<Record<SizeId, MapRules>>;
  readonly yields: Readonly<Record<Resource, number>>;
  readonly cheapestVehicle: number;
  readonly pointsASoldier: number;
  readonly deploymentRadius: number;
  readonly vehicleSteps: number;
  readonly headquartersHealth: number;
  readonly blockHealth: number;
  readonly turretHealth: number;
  readonly turretDamage: number;
  readonly sitePoints: number;
  readonly secondDeploysFirst: boolean;
  readonly worksScreen: boolean;
  readonly oneScreenCloses: boolean;
}

/** As a soldier has it. */
function baseType(numbers: Numbers, id: UnitId): UnitType {
  return {
    id,
    index: UNIT_IDS.indexOf(id),
    points: numbers[`${id}.points`],
    health: numbers[`${id}.health`],
    damage: numbers[`${id}.damage`],
    damageToHeadquarters: numbers['soldier.headquarters-damage'],
    damageToBlock: numbers['soldier.block-damage'],
    trenchFactor: numbers['trench.factor'],
    steps: 1,
    resource: null,
    use: 0,
    ladenUse: 0,
    repairs: null,
    repair: 0,
  };
}

function soldierType(numbers: Numbers, id: SoldierId): UnitType {
  const isMechanic = id === 'diesel-mechanic' || id === 'steam-mechanic';
  return {
    ...baseType(numbers, id),
    repairs: engineOf(id),
    repair: isMechanic ? numbers[`${id}.repair`] : 0,
  };
}

function vehicleType(numbers: Numbers, id: VehicleId): UnitType {
  const base = baseType(numbers, id);
  return {
    ...base,
    damageToHeadquarters: base.damage,
    damageToBlock: base.damage,
    trenchFactor: 1,
    steps: numbers['vehicle.steps'],
    resource: engineOf(id),
    use: numbers[`${id}.use`],
    ladenUse: numbers[`${id}.use`] * numbers['passenger.factor'],
  };
}

export const rulesOf = perRuleset((ruleset: Ruleset): Rules => {
  const numbers = ruleset.numbers as Numbers;
  const vehicles = VEHICLE_IDS.map((id) => vehicleType(numbers, id));
  const unitTypes = [...SOLDIER_IDS.map((id) => soldierType(numbers, id)), ...vehicles];
  const mapRules = (id: SizeId): MapRules => ({
    budget: numbers[`${id}.budget`],
    bonus: numbers[`${id}.bonus`],
    turns: numbers[`${id}.turns`],
  });
  return {
    unitTypes,
    units: Object.fromEntries(unitTypes.map((type) => [type.id, type])) as Rules['units'],
    maps: Object.fromEntries(SIZE_IDS.map((id) => [id, mapRules(id)])) as Rules['maps'],
    yields: { fuel: numbers['mine.yield'], water: numbers['well.yield'] },
    cheapestVehicle: Math.min(...vehicles.map((type) => type.points)),
    pointsASoldier: numbers['budget.per-soldier'],
    deploymentRadius: numbers['deployment.radius'],
    vehicleSteps: numbers['vehicle.steps'],
    headquartersHealth: numbers['headquarters.health'],
    blockHealth: numbers['block.health'],
    turretHealth: numbers['turret.health'],
    turretDamage: numbers['turret.damage'],
    sitePoints: numbers['site.points'],
    secondDeploysFirst: numbers['deployment.reversed'] === 1,
    worksScreen: numbers['works.screen'] === 1,
    oneScreenCloses: numbers['diagonal.one-screen'] === 1,
  };
});

export const STANDARD_RULESET: Ruleset = standardRuleset(RULE_TABLES);

/** For the referee's desk and the tutorial. A game reads its own `state.rules`. */
export const STANDARD_RULES = rulesOf(STANDARD_RULESET);
