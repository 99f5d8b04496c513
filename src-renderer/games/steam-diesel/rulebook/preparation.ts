import type { Chapter } from './chapter.ts';

export const unitChapter: Chapter = {
  title: { en: 'The army', ru: 'Войско' },
  rules: [
    {
      id: 'S1',
      given: {
        en: 'Diesel vehicles burn fuel{twiceAsTough, select, yes { and are twice as tough} other {}}. Steam vehicles use water and can cross contaminated ground.',
        ru: 'Техника с ДВС тратит топливо{twiceAsTough, select, yes { и вдвое прочнее} other {}}. Паровая тратит воду и проходит по заражённой земле.',
      },
    },
    {
      id: 'S2',
      given: {
        en: 'You choose your specialists as you raise the army. In all other rules they count as infantry.',
        ru: 'Специалистов выбирают, собирая войско. Во всех остальных правилах они считаются пехотой.',
      },
    },
    {
      id: 'S3',
      ruling: {
        en: 'You spend {budget0}, {budget1}, {budget2} or {budget3} points, by the size of the map, on steam and diesel in any mix. You may have one soldier for every {pointsASoldier, plural, =1 {point} =10 {ten points} other {# points}} of the budget, and need one unit at least. Both armies are in plain view.',
        ru: 'На войско даётся {budget0}, {budget1}, {budget2} или {budget3, plural, one {# очко} few {# очка} other {# очков}}, смотря по карте; пар и ДВС можно смешивать. На {pointsASoldier, plural, =10 {каждые десять очков} one {каждое # очко} few {каждые # очка} other {каждые # очков}} бюджета положен один пехотинец, а в войске нужен хотя бы один юнит. Оба войска на виду.',
      },
    },
  ],
};

export const preparation: readonly Chapter[] = [
  {
    title: { en: 'The map', ru: 'Карта' },
    figure: 'ground',
    rules: [
      {
        id: 'S4',
        given: {
          en: 'The map is 36×64, 36×128 or 72×128 hexes.',
          ru: 'Карта — 36×64, 36×128 или 72×128 гексов.',
        },
        ruling: {
          en: 'There is also a skirmish map of 18×28. Your part ends {gap1} columns before the middle, or {gap0} in a skirmish. A hex is named by column and row, from 0,0.',
          ru: 'Есть и карта для стычки, 18×28. Ваша часть кончается за {gap1} столбцов до середины, в стычке — за {gap0}. Гекс называют по столбцу и ряду, начиная с 0,0.',
        },
      },
      {
        id: 'S5',
        given: { en: 'Two fifths of the ground is contaminated.', ru: 'Две пятых земли заражено.' },
        ruling: {
          en: 'By map, that is {contaminated0}, {contaminated1}, {contaminated2, number} or {contaminated3, number} hexes.',
          ru: 'Это {contaminated0}, {contaminated1}, {contaminated2} или {contaminated3} гексов, смотря по карте.',
        },
      },
      {
        id: 'S6',
        given: {
          en: 'Five mines and five wells stand on clean ground. You start with one of each. A neutral pair waits near each side, and the last pair is in the middle.',
          ru: 'На чистой земле стоят пять шахт и пять колодцев. По одной паре у каждой стороны с самого начала, по ничьей паре рядом с ними и ещё одна в центре.',
        },
      },
      {
        id: 'S7',
        ruling: {
          en: 'A seed makes the map, which looks the same from either end. Diesel can reach every clean hex, but steam has short cuts.',
          ru: 'Карта строится по номеру и с обоих концов выглядит одинаково. Техника с ДВС доедет до любого чистого гекса, но у пара есть пути короче.',
        },
      },
    ],
  },
  {
    title: { en: 'Setting up', ru: 'Расстановка' },
    figure: 'deployment',
    rules: [
      {
        id: 'S8',
        given: {
          en: 'Lots pick the first player. The other receives {twoBonuses, select, yes {{bonus0} fuel and {bonus0} water, or {bonus2} of each on a large map} other {{bonus0}, {bonus1}, {bonus2} or {bonus3} fuel and as much water, by the size of the map}}.',
          ru: 'Первого игрока определяет жребий. Второй получает {twoBonuses, select, yes {по {bonus0} топлива и воды, а на большой карте — по {bonus2}} other {по {bonus0}, {bonus1}, {bonus2} или {bonus3} топлива и воды, смотря по карте}}.',
        },
        ruling: { en: 'The large maps are those 128 long.', ru: 'Большие карты — те, что длиной 128.' },
      },
      {
        id: 'S9',
        given: {
          en: 'Your headquarters has {headquartersHealth} health and stands on a clean hex of your part.',
          ru: 'У штаба {headquartersHealth} здоровья; он ставится на чистый гекс в вашей части.',
        },
        ruling: {
          en: 'It cannot stand on a mine or well. The {secondDeploysFirst, select, yes {second} other {first}} player buys and places everything before the {secondDeploysFirst, select, yes {first} other {second}} does.',
          ru: 'На шахту или колодец его ставить нельзя. Сначала всё покупает и расставляет {secondDeploysFirst, select, yes {второй игрок, потом первый} other {первый игрок, потом второй}}.',
        },
      },
      {
        id: 'S10',
        ruling: {
          en: 'Units start in your part, no more than {radius, plural, one {# hex} other {# hexes}} from the headquarters, and diesel on clean ground. When no such hex is free, the nearest one beyond will do.',
          ru: 'Юниты ставятся в вашей части не дальше {radius, plural, one {# гекса} other {# гексов}} от штаба, техника с ДВС — на чистую землю. Если таких гексов не осталось, годится ближайший за ними.',
        },
      },
    ],
  },
];
