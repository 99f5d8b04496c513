import type { Phrase } from '#worker/core/phrase.ts';
import * as kinds from '#worker/games/leviathan/rules/kinds.ts';
import { words } from './words.ts';

/** What each building and spawn does, in a line. The blanks are those of `ruleValues`. */
export const descriptions: Readonly<Record<kinds.Kind, Phrase>> = {
  [kinds.BASE]: {
    en: 'Gives {baseEnergy} energy, {baseMaterials, plural, one {# material} other {# materials}} and {baseBuilds, plural, one {# build} other {# builds}} as each turn starts. Lose it and you lose the game.',
    ru: 'В начале хода даёт {baseGivesOneOfEach, select, true {энергию, материал и постройку — всего по одному} other {{baseEnergy} ед. энергии, {baseMaterials, plural, one {# материал} few {# материала} other {# материалов}} и {baseBuilds, plural, one {# постройку} few {# постройки} other {# построек}}}}. Её гибель — поражение.',
  },
  [kinds.GUN]: {
    en: '{gunOutput, plural, one {# ground shot} other {# ground shots}} within {gunRange, plural, one {# cell} other {# cells}}',
    ru: '{gunOutput, plural, one {# наземный выстрел} few {# наземных выстрела} other {# наземных выстрелов}} в радиусе {gunRange}',
  },
  [kinds.LAUNCHER]: {
    en: '{launcherOutput, plural, one {# air shot} other {# air shots}} within {launcherRange, plural, one {# cell} other {# cells}}',
    ru: '{launcherOutput, plural, one {# воздушный выстрел} few {# воздушных выстрела} other {# воздушных выстрелов}} в радиусе {launcherRange}',
  },
  [kinds.SILO]: {
    en: 'One missile: {siloOutput, plural, one {# hit} other {# hits}} anywhere',
    ru: 'Одна ракета: {siloOutput, plural, one {# удар} few {# удара} other {# ударов}} где угодно',
  },
  [kinds.GENERATOR]: {
    en: 'Gives {generatorOutput} energy',
    ru: 'Даёт {generatorOutput, plural, =1 {единицу энергии} other {# ед. энергии}}',
  },
  [kinds.FACTORY]: {
    en: 'Turns {factoryPower} energy into {factoryOutput, plural, one {# material} other {# materials}}',
    ru: '{factoryOutput, plural, =1 {Материал} one {# материал} few {# материала} other {# материалов}} за {factoryPower} ед. энергии',
  },
  [kinds.AMPLIFIER]: {
    en: '+{amplifierBonus} to each neighbour’s next run',
    ru: '+{amplifierBonus} к действию каждого соседа',
  },
  [kinds.CRYO]: {
    en: '{cryoOutput, plural, one {One more build} other {# more builds}}. Run {cryoNeeded, plural, =5 {five} other {#}} to win',
    ru: 'Ещё {cryoOutput, plural, =1 {постройка} other {# постройки}}. {cryoNeeded, plural, =5 {Пять} other {#}} — победа',
  },
  [kinds.FORT]: {
    en: '{fortArmour} armour, alone or on a building',
    ru: 'Броня {fortArmour}, можно поверх здания',
  },
  [kinds.MODULE]: {
    en: 'Lets you build within {moduleOutput} cells',
    ru: 'Позволяет строить в радиусе {moduleOutput}',
  },
  [kinds.ENEMY_AMPLIFIER]: {
    en: 'Adds {enemyAmplifierBonus} to the hives, nests and accelerators beside it. You may run it as your own.',
    ru: 'Даёт +{enemyAmplifierBonus} соседним ульям, гнёздам и ускорителям. Его можно запитывать как свой.',
  },
  [kinds.HIVE]: {
    en: 'Sends {hiveOutput, plural, one {flyers} other {flyers, # a run,}} at your buildings within {hiveRange, plural, one {# cell} other {# cells}}, and stops any {hiveStopsGunfire, plural, =1 {shot} other {air shot}} aimed there.',
    ru: 'Насылает крылатых тварей{hiveOutput, plural, =1 {} other {, по # за раз,}} на здания в радиусе {hiveRange} и перехватывает там {hiveStopsGunfire, plural, =1 {любые} other {воздушные}} выстрелы.',
  },
  [kinds.NEST]: {
    en: 'Sends {nestOutput, plural, one {beetles} other {beetles, # a run,}} at your buildings {nestRange, plural, one {beside it} other {within # cells}}, and stops gunfire aimed there.',
    ru: 'Насылает жуков{nestOutput, plural, =1 {} other {, по # за раз,}} на {nestRange, plural, =1 {соседние здания} other {здания в радиусе #}} и перехватывает там пулемётный огонь.',
  },
  [kinds.ACCELERATOR]: {
    en: 'The Leviathan walks {acceleratorOutput, plural, one {# cell} other {# cells}} more each turn.',
    ru: 'Левиафан проходит за ход на {acceleratorOutput, plural, =1 {клетку} other {# клетки}} больше.',
  },
  [kinds.METABOLISER]: {
    en: 'The die is rolled on {metaboliserInterval, plural, =1 {every cell} =2 {every second cell} =3 {every third cell} other {every #th cell}}, instead of {leviathanInterval, plural, =1 {every one} =2 {every second} =3 {every third} other {every #th}}.',
    ru: 'Кубик бросают на {metaboliserInterval, plural, =1 {каждой} =2 {каждой второй} =3 {каждой третьей} other {каждой #-й}} клетке, а не на {leviathanInterval, plural, =1 {каждой} =2 {каждой второй} =3 {каждой третьей} other {каждой #-й}}.',
  },
  [kinds.CUB]: {
    en: 'Crawls {cubSpeed, plural, one {# cell} other {# cells}} a turn toward the base. When blocked it explodes, destroying all beside it.',
    ru: 'Ползёт к базе по {cubSpeed, plural, one {# клетке} few {# клетки} other {# клеток}} за ход. Упёршись, взрывается и уничтожает всё по соседству.',
  },
};

/** A building's row of the table, each number with its label. */
export function specFigures({ cost, power, armour, capacity }: kinds.Spec): [Phrase, number | string][] {
  return [
    [words.cost, cost],
    [words.power, power],
    [words.armour, armour],
    [words.capacity, Number.isFinite(capacity) ? capacity : '∞'],
  ];
}
