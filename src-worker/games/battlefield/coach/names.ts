import type { Phrase } from '#worker/core/phrase.ts';
import type { CoachNames } from '#worker/protocol/coach.ts';
import { TROOP_IDS, TROOP_NAMES, type TroopId } from '../rules/troops.ts';

/** The Russian accusative, which is also the genitive, and the dative. */
const CASES: Readonly<Record<TroopId, readonly [string, string]>> = {
  clubmen: ['дубинщиков', 'дубинщикам'],
  spearmen: ['копейщиков', 'копейщикам'],
  swordsmen: ['мечников', 'мечникам'],
  riders: ['всадников', 'всадникам'],
  slingers: ['пращников', 'пращникам'],
  javelineers: ['дротикометателей', 'дротикометателям'],
  archers: ['лучников', 'лучникам'],
  crossbowmen: ['арбалетчиков', 'арбалетчикам'],
};

/** A type's name within a sentence: nominative, accusative and dative. */
export function formsOf(type: TroopId): Phrase[] {
  const { en, ru } = TROOP_NAMES[type];
  return [ru.toLowerCase(), ...CASES[type]].map((form) => ({ en: en.toLowerCase(), ru: form }));
}

const accusatives = TROOP_IDS.map((type) => `${type} {${CASES[type][0]}}`).join(' ');

const STAY_ALIVE: Phrase = {
  en: 'Leave the enemy no win in reply.',
  ru: 'Не дайте врагу победить ответным ходом.',
};

export const coachNames = {
  ideas: {
    camp: { en: 'An open camp', ru: 'Открытый лагерь' },
    guard: { en: 'The camp’s guard', ru: 'Охрана лагеря' },
    storm: { en: 'Storming the camp', ru: 'Штурм лагеря' },
    chief: { en: 'The chief', ru: 'Вожак' },
    army: { en: 'The last squad', ru: 'Последнее подразделение' },
    points: { en: 'Field points', ru: 'Очки поля' },
    range: { en: 'Left in range', ru: 'Под залпом' },
    charge: { en: 'Open to a strike', ru: 'Под ударом' },
    pin: { en: 'A pin', ru: 'Связать боем' },
    overrun: { en: 'An overrun', ru: 'Смять подразделение' },
    'strike-back': { en: 'The strike back', ru: 'Ответный удар' },
    attack: { en: 'A missed attack', ru: 'Упущенная атака' },
    target: { en: 'The right target', ru: 'Выбор цели' },
    focus: { en: 'All on one', ru: 'Все на одного' },
    exchange: { en: 'The exchange', ru: 'Размен' },
    reserves: { en: 'Reserves', ru: 'Резерв' },
    reach: { en: 'The next attack', ru: 'Следующая атака' },
    support: { en: 'Keeping together', ru: 'Держаться вместе' },
    ground: { en: 'Ground', ru: 'Выбор позиции' },
  },
  goals: {
    win: { en: 'Win the battle in this turn.', ru: 'Выиграйте бой в этот ход.' },
    survive: {
      en: 'The enemy threatens to win in its next turn. Stop it.',
      ru: 'Враг грозит победить следующим ходом. Помешайте ему.',
    },
    destroy: {
      en: `Destroy the enemy {troop} on {cell} in this turn. ${STAY_ALIVE.en}`,
      ru: `Уничтожьте в этот ход вражеских {troop, select, ${accusatives} other {бойцов}} в клетке {cell}. ${STAY_ALIVE.ru}`,
    },
    kill: {
      en: `In this turn, kill at least {kills, plural, one {# man} other {# men}} and lose {losses, plural, =0 {none} other {no more than #}}. ${STAY_ALIVE.en}`,
      ru: `Убейте за этот ход не меньше {kills, plural, one {# бойца} other {# бойцов}}, {losses, plural, =0 {не потеряв ни одного} other {потеряв не больше #}}. ${STAY_ALIVE.ru}`,
    },
  },
} satisfies CoachNames;

export type Idea = keyof typeof coachNames.ideas;
