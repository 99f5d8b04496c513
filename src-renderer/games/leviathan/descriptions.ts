import type { Phrase } from '#worker/core/phrase.ts';
import * as things from '#worker/games/leviathan/rules/things.ts';
import { words } from './words.ts';

/** What each building and spawn does, in a line. */
export const descriptions: Readonly<Record<things.Kind, Phrase>> = {
  [things.BASE]: {
    en: 'Gives 1 energy, 1 material and 1 build as each turn starts. Lose it and you lose the game.',
    ru: 'В начале хода даёт энергию, материал и постройку — всего по одному. Её гибель — поражение.',
  },
  [things.GUN]: { en: '2 ground shots within 2 cells', ru: '2 наземных выстрела в радиусе 2' },
  [things.LAUNCHER]: { en: '1 air shot within 2 cells', ru: '1 воздушный выстрел в радиусе 2' },
  [things.SILO]: { en: 'One missile: 5 hits anywhere', ru: 'Одна ракета: 5 ударов где угодно' },
  [things.GENERATOR]: { en: 'Gives 1 energy', ru: 'Даёт единицу энергии' },
  [things.FACTORY]: { en: 'Turns 2 energy into 1 material', ru: 'Материал за 2 ед. энергии' },
  [things.AMPLIFIER]: { en: '+1 to each neighbour’s next run', ru: '+1 к запуску каждого соседа' },
  [things.CRYO]: { en: 'One more build. Run five to win', ru: 'Ещё постройка. Пять — победа' },
  [things.FORT]: { en: '2 armour, alone or on a building', ru: 'Броня 2, можно поверх здания' },
  [things.MODULE]: { en: 'Lets you build within 3 cells', ru: 'Позволяет строить в радиусе 3' },
  [things.ENEMY_AMPLIFIER]: {
    en: 'Adds 1 to the hives, nests and accelerators beside it. You may run it as your own.',
    ru: 'Даёт +1 соседним ульям, гнёздам и ускорителям. Его можно запускать как свой.',
  },
  [things.HIVE]: {
    en: 'Sends flyers at your buildings within 2 cells, and stops any shot aimed there.',
    ru: 'Насылает крылатых тварей на здания в радиусе 2 и перехватывает там любые выстрелы.',
  },
  [things.NEST]: {
    en: 'Sends beetles at your buildings beside it, and stops gunfire aimed there.',
    ru: 'Насылает жуков на соседние здания и перехватывает там пулемётный огонь.',
  },
  [things.ACCELERATOR]: {
    en: 'The Leviathan walks 1 cell more each turn.',
    ru: 'Левиафан проходит за ход на клетку больше.',
  },
  [things.METABOLISER]: {
    en: 'The die is rolled on every second cell, instead of every third.',
    ru: 'Кубик бросают на каждой второй клетке, а не на каждой третьей.',
  },
  [things.CUB]: {
    en: 'Crawls 2 cells a turn toward the base. When blocked it explodes, destroying all beside it.',
    ru: 'Ползёт к базе по 2 клетки за ход. Упёршись, взрывается и уничтожает всё по соседству.',
  },
};

/** A building's row of the table, each number with its label. */
export function specFigures({ cost, power, armour, capacity }: things.Spec): [Phrase, number | string][] {
  return [
    [words.cost, cost],
    [words.power, power],
    [words.armour, armour],
    [words.capacity, Number.isFinite(capacity) ? capacity : '∞'],
  ];
}
