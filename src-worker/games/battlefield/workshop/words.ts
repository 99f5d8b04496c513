import type { Phrase } from '#worker/core/phrase.ts';
import type { Cause } from '../rules/state.ts';

const SQUAD: Phrase = {
  en: '{side}: the {name} {cell, select, none {in reserve} other {at {cell}}}',
  ru: '{side}: {name} {cell, select, none {в резерве} other {в клетке {cell}}}',
};

export const flawWords = {
  noSquads: {
    en: '{side} has no squads. Choose a type of troops, and click in its zone.',
    ru: '{side} осталась без подразделений. Выберите род войск и щёлкните по её зоне.',
  },
  tooMany: {
    en: '{side} has {count} squads, and an army may have only {max}.',
    ru: '{side}: подразделений {count}, а в войске их может быть не больше {max}.',
  },
  crowded: {
    en: '{side} has {count} squads on the field, which takes only {max}. Move the others to the reserve.',
    ru: '{side}: подразделений на поле {count}, а помещается только {max}. Уберите лишние в резерв.',
  },
  squadSize: {
    en: `${SQUAD.en} have {men, plural, one {# man} other {# men}}, and such a squad has 1 to {max}.`,
    ru: `${SQUAD.ru} — бойцов {men}, а в таком подразделении их бывает от 1 до {max}.`,
  },
  trespass: {
    en: `${SQUAD.en} cannot start in the enemy’s zone.`,
    ru: `${SQUAD.ru} не могут начать бой в зоне противника.`,
  },
  tooLong: {
    en: 'The battle lasts {rounds} rounds, and these rules allow only {max}. Shorten it under Terms.',
    ru: 'Раундов в бою {rounds}, а по этим правилам их не больше {max}. Сократите бой в «Условиях».',
  },
  pointsBeyondReach: {
    en: 'Nobody can earn {points} field points in {rounds, plural, one {# round} other {# rounds}}. Ask for fewer under Terms.',
    ru: 'За {rounds, plural, one {# раунд} few {# раунда} other {# раундов}} не набрать {points, plural, one {# очко} few {# очка} other {# очков}} поля. Уменьшите их число в «Условиях».',
  },
  overLimit: {
    en: '{side}’s army costs {cost}, and the mission’s file sets a budget of {budget}. Any change on the Board lifts it.',
    ru: '{side}: войско стоит {cost}, а в файле задания указан бюджет {budget}. Любая правка на поле снимет этот предел.',
  },
  wonAtOnce: {
    en: '{side} starts ahead, and wins on its first field point before anyone moves.',
    ru: '{side} начинает с перевесом и побеждает с первым же очком поля, ещё до первого хода.',
  },
  campFalls: {
    en: '{side} may be able to take the enemy camp in its very first turn.',
    ru: '{side}, похоже, может взять лагерь противника первым же ходом.',
  },
  chiefFalls: {
    en: '{side} may be able to destroy the enemy’s chief in its very first turn.',
    ru: '{side}, похоже, может уничтожить вражеского вожака первым же ходом.',
  },
  tooFar: {
    en: '{side} has no squad that can reach the enemy camp in {rounds, plural, one {# round} other {# rounds}}.',
    ru: '{side} не успеет дойти до лагеря противника за {rounds, plural, one {# раунд} few {# раунда} other {# раундов}}.',
  },
  hiddenChief: {
    en: '{side}’s chief starts in reserve, and cannot be harmed while it stays there.',
    ru: '{side}: вожак начинает в резерве, и, пока он там, его не достать.',
  },
} satisfies Record<string, Phrase>;

export const ENDING_NAMES: Readonly<Record<Cause, Phrase>> = {
  camp: { en: 'Camp taken', ru: 'Лагерь взят' },
  destroyed: { en: 'Army destroyed', ru: 'Войско уничтожено' },
  abandoned: { en: 'Field left empty', ru: 'Поле оставлено' },
  resigned: { en: 'Resignation', ru: 'Сдача' },
  conceded: { en: 'Field conceded', ru: 'Поле уступлено' },
  'field-points': { en: 'On field points', ru: 'По очкам поля' },
  kills: { en: 'On losses', ru: 'По потерям' },
  draw: { en: 'Draw', ru: 'Ничья' },
  held: { en: 'Camp held', ru: 'Лагерь удержан' },
  race: { en: 'Race for points', ru: 'Гонка за очки' },
  chief: { en: 'Chief lost', ru: 'Вожак потерян' },
};

export const COLUMN_NAMES = {
  count: { en: 'Spent on them', ru: 'Потрачено' },
  merit: { en: 'Cost killed, for each 1 spent', ru: 'Потери врага на единицу затрат' },
} satisfies Record<string, Phrase>;
