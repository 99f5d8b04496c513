import type { Phrase } from '#worker/core/phrase.ts';
import type { Level } from '#worker/protocol/levels.ts';

/** What each of the eight set-ups asks of the player. `{siege}` and `{deadline}` are the set-up's own. */
export const ladderWords: Readonly<Record<Level, Phrase>> = {
  novice: {
    en: 'A wide, empty map. There is time to learn how generators, factories and amplifiers work together.',
    ru: 'Просторная пустая карта. Есть время понять, как работают вместе генераторы, заводы и усилители.',
  },
  easy: {
    en: 'A smaller map. Build briskly, and the colony sleeps before the spawn comes near.',
    ru: 'Карта поменьше. Стройте без задержек, и колония уснёт раньше, чем подберутся порождения.',
  },
  casual: {
    en: 'The smallest map. Every site counts, and a cheap building in the Leviathan’s way buys time.',
    ru: 'Самая тесная карта. Каждая клетка на счету, а дешёвое здание на пути Левиафана выигрывает время.',
  },
  normal: { en: 'A siege.', ru: 'Осада.' },
  skilled: { en: 'A hunt.', ru: 'Охота.' },
  strong: { en: 'A siege.', ru: 'Осада.' },
  hard: { en: 'A hunt.', ru: 'Охота.' },
  master: { en: 'A siege.', ru: 'Осада.' },
};
