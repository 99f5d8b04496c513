import type { Phrase } from '#worker/core/phrase.ts';
import { cells, type Lesson } from './blanks.ts';

const NEAR_CAMP: Phrase = {
  en: '{isInside, select, true {are in} other {{foeAt} are within a march of}}',
  ru: '{isInside, select, true {уже стоят в вашем лагере} other {{foeAt} стоят в одном переходе от вашего лагеря}}',
};

const POINTS: Phrase = {
  en: 'A field point is at stake: it goes to the side with {byCost, select, true {the dearer} other {more}} men outside its zone.',
  ru: 'На кону очко поля: его получает тот, {byCost, select, true {чьи бойцы вне своей зоны стоят дороже} other {у кого больше бойцов вне своей зоны}}.',
};

const QUIET: Phrase = {
  en: 'What matters now is where your squads stand for the next turn.',
  ru: 'Сейчас важно, где ваши подразделения встретят следующий ход.',
};

export const positionLessons = {
  besieged: {
    fault: {
      en: `After the reply the enemy {foe} ${NEAR_CAMP.en} your camp, {isGuarded, select, true {and are stronger in melee than its guard} other {which has no guard}}.`,
      ru: `После ответа вражеские {foe} ${NEAR_CAMP.ru}, {isGuarded, select, true {и врукопашную они сильнее его охраны} other {а охраны в нём нет}}.`,
    },
    remedy: {
      en: 'After the reply no enemy strong enough to take your camp is {isInside, select, true {inside it} other {within a march of it}}.',
      ru: 'После ответа {isInside, select, true {в вашем лагере} other {в одном переходе от вашего лагеря}} нет врага, способного его взять.',
    },
    concern: { en: 'The enemy is closing in on your camp.', ru: 'Враг подбирается к вашему лагерю.' },
  },
  storm: {
    fault: {
      en: 'Your {own} {ownAt} miss the chance to {isInside, select, true {break into} other {threaten}} the enemy camp, {isGuarded, select, true {whose guard is weaker in melee} other {which has no guard}}.',
      ru: 'Ваши {own} {ownAt} упускают случай {isInside, select, true {ворваться в лагерь} other {подступить к лагерю}} врага, {isGuarded, select, true {охрана которого слабее их врукопашную} other {в котором нет охраны}}.',
    },
    remedy: {
      en: 'After the reply your {own} {isInside, select, true {are in} other {{betterAt} are within a march of}} the enemy camp, {isGuarded, select, true {and are stronger in melee than its guard} other {which has no guard}}.',
      ru: 'После ответа ваши {own} {isInside, select, true {уже стоят в лагере врага} other {{betterAt} стоят в одном переходе от лагеря врага}}, {isGuarded, select, true {и врукопашную они сильнее его охраны} other {а охраны в нём нет}}.',
    },
    concern: { en: 'The enemy camp is weakly held.', ru: 'Лагерь врага плохо защищён.' },
  },
  unguarded: {
    fault: {
      en: `The camp is left without a guard, and after the reply the enemy {foe} {foeAt} are ${cells('gap').en} from it.`,
      ru: `Лагерь остаётся без охраны, а после ответа вражеские {foe} {foeAt} стоят в ${cells('gap').ru} от него.`,
    },
    remedy: { en: 'Your {own} guard the camp.', ru: 'Ваши {own} охраняют лагерь.' },
    concern: { en: 'Your camp needs a guard.', ru: 'Вашему лагерю нужна охрана.' },
  },
  pointGiven: {
    fault: {
      en: 'The enemy scores a field point: its men outside their zone {byCost, select, true {cost} other {number}} {theirs}, and yours {ours}.',
      ru: 'Враг получает очко поля: {byCost, select, true {его бойцы вне своей зоны стоят {theirs}, а ваши} other {его бойцов вне своей зоны {theirs}, а ваших}} — {ours}.',
    },
    remedy: {
      en: 'The enemy scores no field point: its men outside their zone {byCost, select, true {cost} other {number}} {betterTheirs}, and yours {betterOurs}.',
      ru: 'Враг не получает очка поля: {byCost, select, true {его бойцы вне своей зоны стоят {betterTheirs}, а ваши} other {его бойцов вне своей зоны {betterTheirs}, а ваших}} — {betterOurs}.',
    },
    concern: POINTS,
  },
  pointMissed: {
    fault: {
      en: 'You score no field point after the reply: your men outside their zone {byCost, select, true {cost} other {number}} {ours}, and the enemy’s {theirs}.',
      ru: 'После ответа вы не получаете очка поля: {byCost, select, true {ваши бойцы вне своей зоны стоят {ours}, а вражеские} other {ваших бойцов вне своей зоны {ours}, а вражеских}} — {theirs}.',
    },
    remedy: {
      en: 'You score a field point after the reply: your men outside their zone {byCost, select, true {cost} other {number}} {betterOurs}, and the enemy’s {betterTheirs}.',
      ru: 'После ответа вы получаете очко поля: {byCost, select, true {ваши бойцы вне своей зоны стоят {betterOurs}, а вражеские} other {ваших бойцов вне своей зоны {betterOurs}, а вражеских}} — {betterTheirs}.',
    },
    concern: POINTS,
  },
  benched: {
    fault: {
      en: 'Your {own} {withdrew, select, true {withdraw, and cannot come back} other {stay in reserve, where they cannot fight}}.',
      ru: 'Ваши {own} {withdrew, select, true {выходят из боя и вернуться уже не смогут} other {остаются в резерве и не участвуют в бою}}.',
    },
    remedy: { en: 'Your {own} are in the battle, {betterAt}.', ru: 'Ваши {own} в строю, {betterAt}.' },
    concern: { en: 'Part of your army is not in the battle.', ru: 'Часть вашего войска не участвует в бою.' },
  },
  pinned: {
    fault: {
      en: 'After the reply your {own} {ownAt} are engaged with the enemy {foe}, and cannot shoot from there.',
      ru: 'После ответа вражеские {foe} связывают боем ваших {ownAcc} {ownAt}, а в схватке стрелять нельзя.',
    },
    remedy: {
      en: '{betterAt} your {own} are not engaged, and stay free to shoot.',
      ru: '{betterAt} ваши {own} не связаны боем и могут стрелять.',
    },
    concern: { en: 'Engaged squads cannot shoot.', ru: 'В схватке стрелять нельзя.' },
  },
  idle: {
    fault: {
      en: 'After the reply your {own} {ownAt} have no enemy within reach.',
      ru: 'После ответа вашим {ownDat} {ownAt} не достать ни одного врага.',
    },
    remedy: {
      en: 'After the reply your {own} {betterAt} can attack the enemy {foe} {foeAt}.',
      ru: 'После ответа ваши {own} {betterAt} могут атаковать вражеских {foeAcc} {foeAt}.',
    },
    concern: {
      en: 'One of your squads can get ready to attack next turn.',
      ru: 'Одно из ваших подразделений может подготовить атаку на следующий ход.',
    },
  },
  exposed: {
    fault: {
      en: 'After the reply your {own} {ownAt} are within reach of {worse, plural, one {an enemy squad} other {# enemy squads}}.',
      ru: 'После ответа ваших {ownAcc} {ownAt} {worse, plural, one {может достать # вражеское подразделение} few {могут достать # вражеских подразделения} other {могут достать # вражеских подразделений}}.',
    },
    remedy: {
      en: '{betterAt} your {own} are within reach of {better, plural, =0 {no enemy} one {only one enemy squad} other {only # enemy squads}} after the reply.',
      ru: '{betterAt} ваших {ownAcc} после ответа {better, plural, =0 {никто не достаёт} one {достаёт только # подразделение} few {достают только # подразделения} other {достают только # подразделений}}.',
    },
    concern: {
      en: 'The enemy is closing in on one of your squads.',
      ru: 'Враг подбирается к одному из ваших подразделений.',
    },
  },
  alone: {
    fault: {
      en: `Your {own} {ownAt} stand alone, ${cells('worse').en} from your nearest squad.`,
      ru: `Ваши {own} {ownAt} стоят особняком, в ${cells('worse').ru} от ближайшего своего подразделения.`,
    },
    remedy: {
      en: `{betterAt} your {own} are ${cells('better').en} from another squad of yours.`,
      ru: `{betterAt} ваши {own} стоят в ${cells('better').ru} от своих.`,
    },
    concern: { en: 'Your squads stand far apart.', ru: 'Ваши подразделения стоят далеко друг от друга.' },
  },
  behind: {
    fault: {
      en: `Your {own} hang back {ownAt}, ${cells('worse').en} from the enemy camp.`,
      ru: `Ваши {own} отстают: {ownAt} они в ${cells('worse').ru} от лагеря врага.`,
    },
    remedy: {
      en: '{betterAt} your {own} are nearer the enemy camp.',
      ru: '{betterAt} ваши {own} ближе к лагерю врага.',
    },
    concern: QUIET,
  },
  ahead: {
    fault: {
      en: `Your {own} stand far out {ownAt}, ${cells('worse').en} from your own camp.`,
      ru: `Ваши {own} ушли далеко: {ownAt} они в ${cells('worse').ru} от своего лагеря.`,
    },
    remedy: {
      en: '{betterAt} your {own} keep nearer your camp, and let the enemy come to them.',
      ru: '{betterAt} ваши {own} держатся ближе к своему лагерю и ждут врага.',
    },
    concern: QUIET,
  },
} satisfies Record<string, Lesson>;
