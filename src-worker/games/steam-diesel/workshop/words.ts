import type { Phrase } from '#worker/core/phrase.ts';
import type { Cause } from '../rules/state.ts';

/** The side's name in the Russian genitive. */
const OF_SIDE = '{seat, select, 0 {Запада} other {Востока}}';

export const flawWords = {
  siteCount: {
    en: 'A map needs exactly {needed} {resource, select, fuel {mines} other {wells}}, and this one has {count}.',
    ru: 'На карте должно быть ровно {needed} {resource, select, fuel {шахт} other {колодцев}}, а сейчас их {count}.',
  },
  fouledSite: {
    en: 'A mine or well needs clean ground, and {hex} is contaminated.',
    ru: 'Шахте и колодцу нужна чистая земля, а гекс {hex} заражён.',
  },
  fouledHeadquarters: {
    en: 'A headquarters needs clean ground, and {hex} is contaminated.',
    ru: 'Штабу нужна чистая земля, а гекс {hex} заражён.',
  },
  fouledDiesel: {
    en: 'A diesel vehicle needs clean ground, and {hex} is contaminated.',
    ru: 'Машине с ДВС нужна чистая земля, а гекс {hex} заражён.',
  },
  tooManyWorks: {
    en: 'There are {count} blocks and trenches, and a mission holds {most} at most.',
    ru: 'Блоков и окопов — {count}, а в задании их может быть не больше {most}.',
  },
  tooManyPieces: {
    en: '{side} has {count} pieces, and a side starts with {most} at most.',
    ru: `У ${OF_SIDE} фигур — {count}, а на старте их может быть не больше {most}.`,
  },
  strayTurret: {
    en: 'The turret on {hex} must stand next to {side}’s headquarters.',
    ru: `Турель на {hex} должна стоять вплотную к штабу ${OF_SIDE}.`,
  },
  noRoom: {
    en: '{side}’s end of the map has too little free, clean ground.',
    ru: `В части карты у ${OF_SIDE} не хватает свободной чистой земли.`,
  },
  noHeadquarters: {
    en: '{side} has no headquarters. Place one, or let {side} deploy.',
    ru: `У ${OF_SIDE} нет штаба. Поставьте его или разрешите этой стороне расстановку.`,
  },
  noUnit: {
    en: '{side} has no unit. Place one, or let {side} deploy.',
    ru: `У ${OF_SIDE} нет ни одного юнита. Поставьте юнит или разрешите этой стороне расстановку.`,
  },
  farFromPart: {
    en: '{side} deploys in its tinted part, but its headquarters stands outside it.',
    ru: '{side} расставляет войско в своей закрашенной части, а штаб стоит за её пределами.',
  },
  unreachable: {
    en: '{side}’s headquarters cannot be reached: {enemy} has only diesel, and no clean road leads there.',
    ru: `До штаба ${OF_SIDE} не добраться: у противника только дизель, а чистой дороги туда нет.`,
  },
  noDieselRoad: {
    en: '{side}’s headquarters cannot be reached by diesel: no clean road leads there.',
    ru: `Дизелю не добраться до штаба ${OF_SIDE}: чистой дороги туда нет.`,
  },
  walledIn: {
    en: '{side}’s headquarters cannot be reached until a block is broken.',
    ru: `До штаба ${OF_SIDE} не добраться, пока не разрушен хотя бы один блок.`,
  },
  noSupply: {
    en: '{side}’s {resource, select, fuel {diesel has no fuel, no mine} other {steam has no water, no well}} and no soldier to capture one.',
    ru: `У ${OF_SIDE} нет ни {resource, select, fuel {топлива для дизеля, ни шахты} other {воды для пара, ни колодца}}, ни пехоты для захвата.`,
  },
  alreadyMet: {
    en: '{side} has met the objective before the first move.',
    ru: 'Задача выполнена ещё до первого хода: {side} побеждает сразу.',
  },
  noCaptor: {
    en: '{side} must capture mines and wells, but has no soldier to do it.',
    ru: `У ${OF_SIDE} нет пехоты, а по задаче нужно захватывать шахты и колодцы.`,
  },
  absentUnit: {
    en: 'The objective is about {side}’s {piece}, but there is none on the map.',
    ru: `Для задачи нужен юнит «{piece}» у ${OF_SIDE}, а на карте его нет.`,
  },
  goalBuiltOver: {
    en: 'No soldier can ever stand on the goal: {hex} is built over.',
    ru: 'Пехотинцу никогда не встать на цель: гекс {hex} застроен.',
  },
  goalAtHome: {
    en: 'The goal lies in the part where {side} deploys, so a new soldier may start on it or close by.',
    ru: 'Цель лежит там, где {side} расставляет войско: новичка можно поставить на неё или рядом.',
  },
} satisfies Record<string, Phrase>;

export const endings: Readonly<Record<Cause, Phrase>> = {
  headquarters: { en: 'Headquarters destroyed', ru: 'Штаб уничтожен' },
  army: { en: 'Army destroyed', ru: 'Войско уничтожено' },
  'turn-limit': { en: 'On points', ru: 'По очкам' },
  objective: { en: 'Objective met', ru: 'Задача выполнена' },
  'objective-failed': { en: 'Objective failed', ru: 'Задача провалена' },
  resignation: { en: 'Resignation', ru: 'Сдача' },
};

export const columns = {
  count: { en: 'Fielded', ru: 'В строю' },
  merit: { en: 'Points earned', ru: 'Принесено очков' },
} satisfies Record<string, Phrase>;
