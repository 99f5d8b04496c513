// These stay constants: the map's geometry (four neighbours, which are also a site's reach and a cub's blast), the
// die's ten faces, and the sides, sieges and limits of the set-up headers. So does what makes a kind what it is: the
// base and a generator need no power, and the base, a silo and a cryo chamber run once a turn.
import type { Phrase } from '#worker/core/phrase.ts';
import { perRuleset, ruleSwitch, type RuleNumber, type Ruleset } from '#worker/core/ruleset.ts';
import { LONGEST_REACH } from './grid.ts';
import * as kinds from './kinds.ts';
import { nameOf } from './kinds.ts';

const { ACCELERATOR, AMPLIFIER, BASE, CRYO, CUB, ENEMY_AMPLIFIER, FACTORY, FORT, GENERATOR } = kinds;
const { GUN, HIVE, LAUNCHER, METABOLISER, MODULE, NEST, SILO } = kinds;

export const DIE_FACES = 10;
/** The most runs a turn that any ruleset gives a weapon or a producer. Scratch arrays are sized by it. */
export const MOST_RUNS = 4;

type Range = readonly [min: number, max: number];

function given(rule: string, value: number, [min, max]: Range, en: string, ru: string): RuleNumber {
  return { value, min, max, mark: 'given', rule, words: { en, ru } };
}

function ruling(...entry: Parameters<typeof given>): RuleNumber {
  return { ...given(...entry), mark: 'ruling' };
}

/** A number in the table of buildings (L8) or of spawn (L15). */
function figure(kind: kinds.Kind, value: number, range: Range, en: string, ru: string): RuleNumber {
  const name: Phrase = nameOf(kind);
  return given(kinds.isSpawn(kind) ? 'L15' : 'L8', value, range, `${name.en}: ${en}`, `${name.ru}: ${ru}`);
}

type Column = (kind: kinds.Kind, value: number) => RuleNumber;
const cost: Column = (kind, value) => figure(kind, value, [1, 9], 'cost', 'цена');
const power: Column = (kind, value) => figure(kind, value, [1, 9], 'power', 'запитка');
const armour: Column = (kind, value) => figure(kind, value, [1, 9], 'armour', 'броня');
const capacity: Column = (kind, value) => figure(kind, value, [1, MOST_RUNS], 'runs a turn', 'ёмкость');
const range: Column = (kind, value) => figure(kind, value, [1, LONGEST_REACH], 'range', 'дальность');
/** A face spawns the last kind whose lowest roll it reaches, and an enemy amplifier if it reaches none. */
const roll: Column = (kind, value) =>
  figure(kind, value, [2, DIE_FACES + 1], 'lowest roll', 'наименьший бросок');

const VERSION_1 = {
  'base.armour': armour(BASE, 1),
  'base.energy': figure(BASE, 1, [1, 5], 'energy a turn', 'энергия за ход'),
  'base.materials': figure(BASE, 1, [1, 5], 'materials a turn', 'материалы за ход'),
  'base.builds': figure(BASE, 1, [1, 3], 'builds a turn', 'постройки за ход'),

  'gun.cost': cost(GUN, 1),
  'gun.power': power(GUN, 1),
  'gun.armour': armour(GUN, 1),
  'gun.capacity': capacity(GUN, 3),
  'gun.output': figure(GUN, 2, [1, 5], 'shots a run', 'выстрелы за срабатывание'),
  'gun.range': range(GUN, 2),

  'launcher.cost': cost(LAUNCHER, 2),
  'launcher.power': power(LAUNCHER, 2),
  'launcher.armour': armour(LAUNCHER, 2),
  'launcher.capacity': capacity(LAUNCHER, 3),
  'launcher.output': figure(LAUNCHER, 1, [1, 5], 'shots a run', 'выстрелы за срабатывание'),
  'launcher.range': range(LAUNCHER, 2),

  'silo.cost': cost(SILO, 2),
  'silo.power': power(SILO, 4),
  'silo.armour': armour(SILO, 3),
  'silo.output': figure(SILO, 5, [1, 12], 'the missile’s hits', 'удары ракеты'),

  'generator.cost': cost(GENERATOR, 1),
  'generator.armour': armour(GENERATOR, 1),
  'generator.capacity': capacity(GENERATOR, 1),
  'generator.output': figure(GENERATOR, 1, [1, 4], 'energy a run', 'энергия за срабатывание'),

  'factory.cost': cost(FACTORY, 1),
  'factory.power': power(FACTORY, 2),
  'factory.armour': armour(FACTORY, 1),
  'factory.capacity': capacity(FACTORY, 2),
  'factory.output': figure(FACTORY, 1, [1, 4], 'materials a run', 'материалы за срабатывание'),

  'amplifier.cost': cost(AMPLIFIER, 2),
  'amplifier.power': power(AMPLIFIER, 1),
  'amplifier.armour': armour(AMPLIFIER, 1),
  'amplifier.bonus': ruling('L10', 1, [1, 3], 'What a mark adds to a run', 'Прибавка к действию за метку'),

  'cryo.cost': cost(CRYO, 3),
  'cryo.power': power(CRYO, 2),
  'cryo.armour': armour(CRYO, 1),
  'cryo.output': figure(CRYO, 1, [1, 3], 'builds a run', 'постройки за срабатывание'),
  'cryo.needed': given('L24', 5, [2, 9], 'Cryo chambers that win', 'Криокамеры для победы'),

  'fort.cost': cost(FORT, 1),
  'fort.armour': armour(FORT, 2),

  'module.cost': cost(MODULE, 1),
  'module.armour': armour(MODULE, 1),
  'module.output': figure(MODULE, 3, [2, 6], 'reach', 'радиус'),

  'leviathan.speed': given('L12', 3, [1, 6], 'The Leviathan’s cells a turn', 'Клетки Левиафана за ход'),
  'leviathan.armour': given('L14', 25, [5, 60], 'The Leviathan’s armour', 'Броня Левиафана'),
  'leviathan.interval': given('L15', 3, [1, 6], 'Cells walked for each roll', 'Клетки на один бросок'),

  'enemy-amplifier.power': { ...power(ENEMY_AMPLIFIER, 1), rule: 'L17' },
  'enemy-amplifier.armour': armour(ENEMY_AMPLIFIER, 1),
  'enemy-amplifier.bonus': figure(
    ENEMY_AMPLIFIER,
    1,
    [1, 3],
    'what it adds to spawn',
    'прибавка порождениям',
  ),

  'hive.roll': roll(HIVE, 3),
  'hive.armour': armour(HIVE, 1),
  'hive.capacity': capacity(HIVE, 2),
  'hive.output': figure(HIVE, 1, [1, 4], 'flyers a run', 'твари за срабатывание'),
  'hive.range': range(HIVE, 2),

  'nest.roll': roll(NEST, 5),
  'nest.armour': armour(NEST, 1),
  'nest.capacity': capacity(NEST, 3),
  'nest.output': figure(NEST, 1, [1, 4], 'beetles a run', 'жуки за срабатывание'),
  'nest.range': range(NEST, 1),

  'accelerator.roll': roll(ACCELERATOR, 7),
  'accelerator.armour': armour(ACCELERATOR, 1),
  'accelerator.output': figure(ACCELERATOR, 1, [1, 3], 'cells added to the walk', 'лишние клетки пути'),

  'metaboliser.roll': roll(METABOLISER, 9),
  'metaboliser.armour': armour(METABOLISER, 2),
  'metaboliser.interval': figure(
    METABOLISER,
    2,
    [1, 6],
    'cells walked for each roll',
    'клетки на один бросок',
  ),

  'cub.roll': roll(CUB, 10),
  'cub.armour': armour(CUB, 3),
  'cub.speed': given('L19', 2, [1, 4], 'A cub’s cells a turn', 'Клетки детёныша за ход'),

  'shot.hits': ruling('L9', 1, [1, 3], 'Hits that a shot deals', 'Удары от выстрела'),
  'creature.hits': ruling('L18', 1, [1, 3], 'Hits that a creature deals', 'Удары от твари'),
  'bullet.armour': given('L21', 1, [1, 5], 'Armour of a gun’s shot', 'Броня пули'),
  'rocket.armour': given('L21', 1, [1, 5], 'Armour of a launcher’s shot', 'Броня снаряда комплекса'),
  'missile.armour': given('L21', 2, [1, 5], 'Armour of a missile', 'Броня ракеты'),
  'flyer.armour': given('L21', 1, [1, 5], 'Armour of a flyer', 'Броня крылатой твари'),
  'beetle.armour': given('L21', 2, [1, 5], 'Armour of a beetle', 'Броня жука'),

  'enemy-amplifier.needs-slime': ruleSwitch('L16', 'on', {
    en: 'Enemy amplifiers grow only on slime',
    ru: 'Вражеские усилители растут только на слизи',
  }),
  'cub.sideways': ruleSwitch('L19', 'on', {
    en: 'On a tie a cub steps sideways, not up or down',
    ru: 'При равенстве детёныш шагает по горизонтали, а не по вертикали',
  }),
  'hive.stops-gunfire': ruleSwitch('L22', 'on', {
    en: 'A hive intercepts gunfire as well as air attacks',
    ru: 'Улей перехватывает не только воздушные атаки, но и пули',
  }),
};

export const RULE_TABLES = [VERSION_1];

/** A ruleset's numbers, laid out for the rules and the search to read quickly. It is plain data. */
export interface Rules {
  /** The tables of L8 and L15, by kind. */
  readonly specs: readonly kinds.Spec[];
  /** L15: what each face of the die spawns, from 1 up. */
  readonly spawnByFace: readonly kinds.Kind[];
  readonly baseEnergy: number;
  readonly baseMaterials: number;
  readonly baseBuilds: number;
  readonly markBonus: number;
  readonly spawnBonus: number;
  readonly shotHits: number;
  readonly creatureHits: number;
  readonly cryosToWin: number;
  readonly leviathanArmour: number;
  readonly leviathanSpeed: number;
  readonly rollInterval: number;
  readonly metabolisedInterval: number;
  readonly cubSpeed: number;
  readonly amplifiersNeedSlime: boolean;
  readonly cubsStepSideways: boolean;
  /** The most runs that one building can hold on guard. */
  readonly mostGuardRuns: number;
}

/** What a kind has that no number decides. */
const TRAITS: Readonly<Partial<Record<kinds.Kind, Partial<kinds.Spec>>>> = {
  [kinds.EMPTY]: { capacity: 0 },
  [LAUNCHER]: { hitsAir: true },
  [SILO]: { range: Infinity },
  [AMPLIFIER]: { capacity: Infinity },
  [FORT]: { capacity: 0 },
  [MODULE]: { capacity: Infinity },
  [ENEMY_AMPLIFIER]: { capacity: Infinity },
  [HIVE]: { hitsAir: true },
};

const PROJECTILES: Readonly<Partial<Record<kinds.Kind, Omit<kinds.Projectile, 'armour'>>>> = {
  [GUN]: { name: 'bullet', air: false },
  [LAUNCHER]: { name: 'rocket', air: true },
  [SILO]: { name: 'missile', air: true },
  [HIVE]: { name: 'flyer', air: true },
  [NEST]: { name: 'beetle', air: false },
};

function specOf({ numbers }: Ruleset, kind: kinds.Kind): kinds.Spec {
  const read = (column: string, otherwise = 0): number =>
    numbers[`${kinds.KIND_NAMES[kind]}.${column}`] ?? otherwise;
  const sent = PROJECTILES[kind];
  return {
    cost: read('cost'),
    power: read('power'),
    armour: read('armour'),
    capacity: read('capacity', 1),
    output: read('output'),
    range: read('range'),
    hitsAir: false,
    stopsGround: read('stops-gunfire', 1) === 1,
    projectile: sent ? { name: sent.name, air: sent.air, armour: numbers[`${sent.name}.armour`] } : null,
    ...TRAITS[kind],
  };
}

export const rulesOf = perRuleset((ruleset: Ruleset): Rules => {
  const numbers: Readonly<Record<keyof typeof VERSION_1, number>> = ruleset.numbers;
  const lowestRoll = (kind: kinds.Kind): number => ruleset.numbers[`${kinds.KIND_NAMES[kind]}.roll`] ?? 1;
  return {
    specs: kinds.KIND_NAMES.map((_, kind) => specOf(ruleset, kind)),
    spawnByFace: Array.from({ length: DIE_FACES }, (_, index) =>
      kinds.SPAWN.reduce((chosen, kind) => (lowestRoll(kind) <= index + 1 ? kind : chosen)),
    ),
    baseEnergy: numbers['base.energy'],
    baseMaterials: numbers['base.materials'],
    baseBuilds: numbers['base.builds'],
    markBonus: numbers['amplifier.bonus'],
    spawnBonus: numbers['enemy-amplifier.bonus'],
    shotHits: numbers['shot.hits'],
    creatureHits: numbers['creature.hits'],
    cryosToWin: numbers['cryo.needed'],
    leviathanArmour: numbers['leviathan.armour'],
    leviathanSpeed: numbers['leviathan.speed'],
    rollInterval: numbers['leviathan.interval'],
    metabolisedInterval: numbers['metaboliser.interval'],
    cubSpeed: numbers['cub.speed'],
    amplifiersNeedSlime: numbers['enemy-amplifier.needs-slime'] === 1,
    cubsStepSideways: numbers['cub.sideways'] === 1,
    mostGuardRuns: Math.max(numbers['gun.capacity'], numbers['launcher.capacity']),
  };
});
