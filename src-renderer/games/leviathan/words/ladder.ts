import type { Phrase } from '#worker/core/phrase.ts';
import type { Level } from '#worker/protocol/levels.ts';

/** What each of the eight set-ups asks of the player. `{deadline}` is the set-up's own. */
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
  normal: {
    en: 'Four cubs are making for the base. Keep them off with the gun, and win by the end of turn {deadline}.',
    ru: 'К базе ползут четыре детёныша. Отбейтесь пулемётом и победите до конца {deadline}-го хода.',
  },
  skilled: {
    en: 'A hunt: cryo does not count. Build up a battery, and deal the Leviathan {leviathanArmour} hits at once by turn {deadline}.',
    ru: 'Охота: заморозка не в счёт. Соберите батарею и нанесите Левиафану {leviathanArmour} ударов разом не позже {deadline}-го хода.',
  },
  strong: {
    en: 'A hunt on the smallest map, with a cub on its way. Deal the Leviathan {leviathanArmour} hits at once by turn {deadline}.',
    ru: 'Охота на самой тесной карте, и детёныш уже в пути. Нанесите Левиафану {leviathanArmour} ударов разом не позже {deadline}-го хода.',
  },
  hard: {
    en: 'A small colony, four cubs, a hive and a metaboliser. Fight and build together, and win by the end of turn {deadline}.',
    ru: 'Маленькая колония, четыре детёныша, улей и метаболизатор. Отбивайтесь, стройте и победите до конца {deadline}-го хода.',
  },
  master: {
    en: 'Energy in plenty, no factory, and only {deadline} turns. It takes the guns, exact play and some luck with the dice.',
    ru: 'Энергии вдоволь, завода нет, а ходов всего {deadline}. Нужны пулемёты, точная игра и немного удачи.',
  },
};
