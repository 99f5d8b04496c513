import type { Phrase } from '#worker/core/phrase.ts';
import { men, type Lesson } from './blanks.ts';

const REPLY_COSTS: Phrase = {
  en: `The reply {destroyed, select, true {destroys them} other {costs them ${men('lost').en}}}.{others, plural, =0 {} other { Your other squads lose # more.}}`,
  ru: `{destroyed, select, true {После ответа врага подразделение уничтожено} other {За ответный ход они теряют ${men('lost').ru}}}.{others, plural, =0 {} other { Другие ваши подразделения теряют ещё #.}}`,
};

const SPARED: Phrase = {
  en: `{betterAt} your {own} lose {fewer, plural, =0 {no men} other {${men('fewer').en} in all, not {more}}}.`,
  ru: `{betterAt} ваши {own} {fewer, plural, =0 {никого не теряют} other {теряют в итоге ${men('fewer').ru}, а не {more}}}.`,
};

const IN_RANGE: Phrase = {
  en: 'The enemy can shoot at one of your squads next turn.',
  ru: 'Следующим ходом враг может дать залп по одному из ваших подразделений.',
};

const COULD: Phrase = {
  en: '{deed, select, overran {overrun} destroyed {finish off} other {kill {killed} of}} the enemy {foe} {foeAt}',
  ru: `{deed, select, overran {смять} destroyed {добить} other {выбить ${men('killed').ru} у}} вражеских {foeAcc} {foeAt}`,
};

const DOES: Phrase = {
  en: `Your {own} {ownAt} ${COULD.en}.`,
  ru: `Ваши {own} {ownAt} {deed, select, overran {сминают} destroyed {добивают} other {выбивают ${men('killed').ru} у}} вражеских {foeAcc} {foeAt}.`,
};

const CAN_ATTACK: Phrase = {
  en: '{deed, select, overran {An enemy squad can be overrun} destroyed {An enemy squad can be destroyed} other {You can attack}} in this turn.',
  ru: 'В этот ход можно {deed, select, overran {смять вражеское подразделение} destroyed {уничтожить вражеское подразделение} other {атаковать}}.',
};

export const fightingLessons = {
  range: {
    fault: {
      en: `Your {own} end the turn {ownAt}, where the enemy {foe} {foeAt} can shoot at them. ${REPLY_COSTS.en}`,
      ru: `Ваши {own} заканчивают ход {ownAt}, под залпом вражеских {foeAcc} {foeAt}. ${REPLY_COSTS.ru}`,
    },
    remedy: SPARED,
    concern: IN_RANGE,
  },
  pin: {
    fault: {
      en: `The enemy {foe} {foeAt} are left free to shoot at your {own} {ownAt}. ${REPLY_COSTS.en}`,
      ru: `Вражеским {foeDat} {foeAt} ничто не мешает дать залп по вашим {ownDat} {ownAt}. ${REPLY_COSTS.ru}`,
    },
    remedy: {
      en: 'Your {ally} {allyAt} engage the enemy {foe} {foeAt}, who cannot shoot while engaged.',
      ru: 'Ваши {ally} {allyAt} связывают боем вражеских {foeAcc} {foeAt}: в схватке стрелять нельзя.',
    },
    concern: IN_RANGE,
  },
  charge: {
    fault: {
      en: `Your {own} end the turn {ownAt}, where the enemy {foe} {foeAt} can strike them. ${REPLY_COSTS.en}`,
      ru: `Ваши {own} заканчивают ход {ownAt}, под ударом вражеских {foeAcc} {foeAt}. ${REPLY_COSTS.ru}`,
    },
    remedy: SPARED,
    concern: {
      en: 'The enemy can strike one of your squads next turn.',
      ru: 'Следующим ходом враг может ударить по одному из ваших подразделений.',
    },
  },
  overrun: {
    fault: {
      en: 'Your {own} end the turn {ownAt}, where the enemy {foe} {foeAt} can overrun them. The whole squad is lost.',
      ru: 'Ваши {own} заканчивают ход {ownAt}, где их могут смять вражеские {foe} {foeAt}. Гибнет всё подразделение.',
    },
    remedy: SPARED,
    concern: {
      en: 'One of your squads can be overrun next turn.',
      ru: 'Следующим ходом враг может смять одно из ваших подразделений.',
    },
  },
  rashMarch: {
    fault: {
      en: 'Your {own} march into the much stronger {foe} {foeAt}, who overrun them.',
      ru: 'Ваши {own} идут на куда более сильных {foeAcc} {foeAt}, и те их сминают.',
    },
    remedy: SPARED,
    concern: { en: 'A weak squad is overrun by a strong one.', ru: 'Сильное подразделение сминает слабое.' },
  },
  rashStrike: {
    fault: {
      en: `Your {own} strike the enemy {foe} {foeAt} and kill ${men('killed').en}, but lose {lost} to the strike back.`,
      ru: `Ваши {own} бьют вражеских {foeAcc} {foeAt} и {killed, plural, =0 {никого не убивают} other {убивают ${men('killed').ru}}}, а от ответного удара теряют ${men('lost').ru}.`,
    },
    remedy: SPARED,
    concern: {
      en: 'A squad that survives your strike hits back.',
      ru: 'Уцелевшие после удара бьют в ответ.',
    },
  },
  attack: {
    fault: {
      en: `Your {own} {ownAt} make no attack, though they could ${COULD.en}.`,
      ru: `Ваши {own} {ownAt} не атакуют, хотя могли ${COULD.ru}.`,
    },
    remedy: DOES,
    concern: CAN_ATTACK,
  },
  target: {
    fault: {
      en: `Your {own} {ownAt} kill {slain, plural, =0 {none} other {#}} of the enemy {other} {otherAt}, when they could ${COULD.en}.`,
      ru: `Ваши {own} {ownAt} атакуют {otherAcc} {otherAt} и {slain, plural, =0 {никого не убивают} other {убивают ${men('slain').ru}}}, а могли ${COULD.ru}.`,
    },
    remedy: DOES,
    concern: CAN_ATTACK,
  },
  exchange: {
    fault: {
      en: 'Over the turn and the reply, your losses cost {lost} and the enemy’s {killed}.',
      ru: 'За ход и ответ на него ваши потери стоят {lost}, а вражеские — {killed}.',
    },
    remedy: {
      en: 'This is a better exchange: your losses cost {betterLost} and the enemy’s {betterKilled}.',
      ru: 'Такой размен выгоднее: ваши потери стоят {betterLost}, а вражеские — {betterKilled}.',
    },
    concern: {
      en: 'A fight is coming, and where you meet it matters.',
      ru: 'Близится бой, и важно, где вы его примете.',
    },
  },
} satisfies Record<string, Lesson>;

export const fightingWords = {
  destroys: {
    en: 'Your {ally} {allyAt} finish off the enemy {foe} {foeAt} first.',
    ru: 'Ваши {ally} {allyAt} успевают добить вражеских {foeAcc} {foeAt}.',
  },
  engages: {
    en: 'Your {ally} {allyAt} engage the enemy {foe} {foeAt}, who can then only strike or step back.',
    ru: 'Ваши {ally} {allyAt} связывают боем вражеских {foeAcc} {foeAt}: тем остаётся бить или отступать.',
  },
  weakens: {
    en: 'You first kill {killed} of the enemy {foe} {foeAt}.',
    ru: `Сначала вы выбиваете ${men('killed').ru} у вражеских {foeAcc} {foeAt}.`,
  },
  moves: { en: 'Your {ally} end the turn {allyAt}.', ru: 'Ваши {ally} заканчивают ход {allyAt}.' },
  dearer: {
    en: 'Counted by cost, the enemy loses {more} in all, not {less}.',
    ru: 'По стоимости враг всего теряет {more}, а не {less}.',
  },
} satisfies Record<string, Phrase>;
