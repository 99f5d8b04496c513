import type { Phrase, Values } from '#worker/core/phrase.ts';

export const refusalWords = {
  offMap: {
    en: 'That cell is off the map, which is {side} by {side}.',
    ru: 'Эта клетка за краем карты размером {side} на {side}.',
  },
  baseFirst: { en: 'Place the base first.', ru: 'Сначала поставьте базу.' },
  oneBase: { en: 'There is only one base.', ru: 'База бывает только одна.' },
  rollDue: { en: 'A die must be rolled first.', ru: 'Сначала нужно бросить кубик.' },
  noRollDue: { en: 'No die is due now.', ru: 'Сейчас кубик не бросают.' },
  noBuilds: {
    en: 'No builds are left this turn. A cryo chamber gives {more, plural, one {one} other {#}} more.',
    ru: 'В этот ход строить больше нельзя. Ещё {more, plural, =1 {одну постройку} other {# постройки}} даёт криокамера.',
  },
  materials: {
    en: 'Needs {needed, plural, one {# material} other {# materials}}, you have {held}.',
    ru: 'Нужно {needed, plural, one {# материал} few {# материала} many {# материалов} other {# материала}}, у вас {held}.',
  },
  energy: {
    en: 'Needs {needed} energy, you have {held}.',
    ru: 'Нужно энергии: {needed}, у вас {held}.',
  },
  occupied: { en: 'That cell is taken.', ru: 'Эта клетка занята.' },
  slime: { en: 'Nothing can be built on slime.', ru: 'На слизи строить нельзя.' },
  fortified: { en: 'There is a fort there already.', ru: 'Здесь уже есть укрепление.' },
  tooFar: {
    en: 'Build next to one of your buildings, or within a module’s reach.',
    ru: 'Строить можно рядом со своим зданием или в радиусе строительного модуля.',
  },
  notYours: { en: 'You have no building there.', ru: 'Здесь нет вашего здания.' },
  dormant: {
    en: 'This amplifier starts to work only on the Leviathan’s next turn.',
    ru: 'Этот усилитель заработает только в следующий ход Левиафана.',
  },
  passive: { en: '{name}: it works by itself.', ru: '{name} действует без запитки.' },
  needsTarget: {
    en: '{name}: a weapon needs a target.',
    ru: '{name} — оружие, ему нужна цель.',
  },
  notWeapon: { en: '{name}: it cannot fire.', ru: '{name} не стреляет.' },
  cannotGuard: {
    en: 'Only guns and launchers stand guard.',
    ru: 'Дежурить могут только пулемёты и ракетные комплексы.',
  },
  spent: {
    en: '{name}: it runs only {capacity, plural, one {once} other {# times}} a turn.',
    ru: '{name} работает только {capacity, plural, one {# раз} few {# раза} many {# раз} other {# раза}} за ход.',
  },
  noTarget: { en: 'There is no enemy there.', ru: 'Здесь нет врага.' },
  notArrived: { en: 'The Leviathan is not on the map yet.', ru: 'Левиафан ещё не вышел на карту.' },
  outOfRange: {
    en: 'The target is {distance} cells away, and the range is {range}.',
    ru: 'До цели {distance, plural, one {# клетка} few {# клетки} many {# клеток} other {# клетки}}, а дальность — {range}.',
  },
} satisfies Record<string, Phrase>;

export type Refusal = { readonly kind: keyof typeof refusalWords } & Values;
