import type { Phrase } from '#worker/core/phrase.ts';
import type { Lesson } from './blanks.ts';

const PRIZE: Phrase = {
  en: '{cause, select, camp {take the enemy camp} chief {destroy the enemy’s chief} other {destroy the enemy’s last squad}}',
  ru: '{cause, select, camp {взять лагерь врага} chief {уничтожить вражеского вожака} other {уничтожить последнее подразделение врага}}',
};

const HOW: Phrase = {
  en: '{cause, select, held {when the last round ends} kills {on losses, with field points level} race {in the race for field points} points {on field points, {ours} to {theirs}} other {in the reply}}',
  ru: '{cause, select, held {с концом последнего раунда} kills {по потерям, при равных очках поля} race {в гонке за очки поля} points {по очкам поля, {ours}:{theirs}} other {после ответа врага}}',
};

const GOES_ON: Phrase = { en: 'This way the battle is not lost.', ru: 'Так бой не проигран.' };

const CAMP = {
  remedy: { en: 'The camp holds.', ru: 'Лагерь устоит.' },
  concern: { en: 'Your camp can be taken next turn.', ru: 'Следующим ходом враг может взять ваш лагерь.' },
};

export const endingLessons = {
  missedWin: {
    fault: {
      en: `A win was missed: your {own} {ownAt} could ${PRIZE.en} in this turn.`,
      ru: `Упущена победа: ваши {own} {ownAt} могли в этот ход ${PRIZE.ru}.`,
    },
    remedy: {
      en: `Your {own} {ownAt} ${PRIZE.en}, and that wins the battle.`,
      ru: `Вашим {ownDat} {ownAt} удаётся ${PRIZE.ru}, и бой выигран.`,
    },
    concern: { en: 'You can win the battle in this turn.', ru: 'Бой можно выиграть в этот ход.' },
  },
  missedVerdict: {
    fault: {
      en: `A win was missed: the battle could be won ${HOW.en}.`,
      ru: `Упущена победа: бой можно было выиграть ${HOW.ru}.`,
    },
    remedy: { en: `This wins the battle ${HOW.en}.`, ru: `Так бой выигран ${HOW.ru}.` },
    concern: { en: 'This turn can decide the battle.', ru: 'Этот ход может решить исход боя.' },
  },
  lostVerdict: {
    fault: { en: `The battle is lost ${HOW.en}.`, ru: `Бой проигран ${HOW.ru}.` },
    remedy: GOES_ON,
    concern: {
      en: 'The battle is about to end, and as things stand you lose it.',
      ru: 'Бой вот-вот закончится, и пока вы его проигрываете.',
    },
  },
  campLeft: {
    ...CAMP,
    fault: {
      en: 'The {own} left the camp, and the {foe} {foeAt} can reach it.',
      ru: '{own} ушли из лагеря, и {foe} {foeAt} могут до него дойти.',
    },
  },
  campEmpty: {
    ...CAMP,
    fault: {
      en: 'The camp has no guard, and the {foe} {foeAt} can reach it.',
      ru: 'Лагерь остался без охраны, и {foe} {foeAt} могут до него дойти.',
    },
  },
  campStormed: {
    ...CAMP,
    fault: {
      en: 'Your {own} are too weak to hold the camp: the reply destroys them, and the {foe} {foeAt} take it.',
      ru: 'Вашим {ownDat} не удержать лагерь: ответным ходом их уничтожают, и {foe} {foeAt} берут его.',
    },
  },
  hunted: {
    fault: {
      en: 'Your {own} {ownAt} are your {cause, select, chief {chief’s} other {last}} squad. The enemy {foe} {foeAt} can finish them off, and that loses the battle.',
      ru: 'Ваши {own} {ownAt} — {cause, select, chief {подразделение вожака} other {последнее подразделение}}. Вражеские {foe} {foeAt} могут их добить, и тогда бой проигран.',
    },
    remedy: {
      en: 'Your {cause, select, chief {chief} other {army}} lives through the reply.',
      ru: '{cause, select, chief {Вожак} other {Войско}} переживёт ответ врага.',
    },
    concern: {
      en: 'Your {cause, select, chief {chief} other {whole army}} can be destroyed next turn.',
      ru: 'Следующим ходом враг может уничтожить {cause, select, chief {вашего вожака} other {всё ваше войско}}.',
    },
  },
  thrownAway: {
    fault: {
      en: 'Your {own} {ownAt} {withdrew, select, true {withdraw} other {die in their own attack}}, and you lose {cause, select, camp {the camp} chief {your chief} other {your last squad}} and the battle.',
      ru: 'Ваши {own} {ownAt} {withdrew, select, true {выходят из боя} other {гибнут в своей же атаке}}: {cause, select, camp {лагерь взят} chief {вожак потерян} other {подразделений больше нет}}, и бой проигран.',
    },
    remedy: GOES_ON,
    concern: { en: 'One rash order can lose the battle.', ru: 'Один поспешный приказ может стоить боя.' },
  },
  abandoned: {
    fault: {
      en: 'The turn ends with no squad of yours on the field, and that loses the battle.',
      ru: 'Ход заканчивается без единого вашего подразделения на поле, а это поражение.',
    },
    remedy: { en: 'This keeps a squad on the field.', ru: 'Так на поле остаётся ваше подразделение.' },
    concern: {
      en: 'A side that ends its turn with no squad on the field loses.',
      ru: 'Кто закончит ход без подразделений на поле, тот проиграет.',
    },
  },
} satisfies Record<string, Lesson>;

export const guardWords = {
  posted: {
    en: '{stays, select, true {The {ally} stay in the camp} other {The {ally} {allyAt} go to guard the camp}}.',
    ru: '{stays, select, true {{ally} остаются в лагере} other {{ally} {allyAt} встают на охрану лагеря}}.',
  },
  needed: {
    en: 'Your camp can be taken next turn if its guard leaves.',
    ru: 'Если охрана уйдёт, следующим ходом враг может взять ваш лагерь.',
  },
} satisfies Record<string, Phrase>;
