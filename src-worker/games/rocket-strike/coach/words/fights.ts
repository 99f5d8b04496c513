import { agreeing } from '#worker/games/rocket-strike/rules/number-words.ts';
import type { Wording } from '../lines.ts';
import { NUMBERS, percent, when } from './parts.ts';

/** They follow the sentence of a cause, if there is one. */
export const resultWords: Wording = {
  fault: {
    en: when('loses', 'The match can be lost before you move again.', 'That can let the win slip.'),
    ru: when('loses', 'Игру можно проиграть, так и не получив нового хода.', 'Так можно упустить победу.'),
  },
  remedy: {
    en: when('wins', 'That can win the match.', 'That keeps a chance in the match.'),
    ru: when('wins', 'Так можно выиграть.', 'Так в игре остаётся шанс.'),
  },
  concern: { en: 'This turn can decide the match.', ru: 'Этот ход может решить исход игры.' },
};

const SITS_OUT = {
  en: when('beatenRests', ' and sits out a turn'),
  ru: when('beatenRests', ' и пропускает ход'),
};

const POOR_ATTACK = {
  en: `You attack {at}, ${NUMBERS.en}, with a chance of only ${percent('odds')} to take it. A squad that loses a duel goes to its respawn${SITS_OUT.en}.`,
  ru: `Вы атакуете {at}, ${NUMBERS.ru}: шанс захвата всего ${percent('odds')}. Проигравший стычку отряд уходит в мертвяк${SITS_OUT.ru}.`,
};

export const fightWords = {
  gas: {
    fault: {
      en: `Squad {number} ends the turn at the arsenal and dies in the gas{others, plural, =0 {} other {, with # more}}. It goes to the respawn${SITS_OUT.en}.`,
      ru: `Отряд {number} заканчивает ход в арсенале и гибнет от газа{others, plural, =0 {} other {, а с ним ещё #}}. Он уходит в мертвяк${SITS_OUT.ru}.`,
    },
    remedy: {
      en: 'Squad {number} ends the turn {at}, clear of the gas.',
      ru: 'Отряд {number} заканчивает ход {at}, где газа нет.',
    },
    concern: {
      en: 'Gas fills the arsenal: squads that end their turn there die.',
      ru: 'В арсенале газ: кто закончит там ход, погибнет.',
    },
  },
  badDuel: {
    fault: POOR_ATTACK,
    remedy: {
      en: 'Your squads keep out of the fight {at}.',
      ru: 'Ваши отряды не ввязываются в стычку {at}.',
    },
    concern: {
      en: 'If the turn ends now, there is a fight {at} with the odds against you.',
      ru: 'Если завершить ход сейчас, {at} будет невыгодная для вас стычка.',
    },
  },
  weakAttack: {
    fault: POOR_ATTACK,
    remedy: {
      en: `You attack {at} with {more} squads, which raises the chance to ${percent('bestOdds')}.`,
      ru: `Вы атакуете {at} {more} отрядами, и шанс вырастает до ${percent('bestOdds')}.`,
    },
    concern: {
      en: `Your attack {at} has a chance of only ${percent('odds')} so far.`,
      ru: `У вашей атаки {at} шанс пока всего ${percent('odds')}.`,
    },
  },
  missedAttack: {
    fault: {
      en: `You leave the enemy in peace {at}, where an attack of ${NUMBERS.en} can win, with a chance of ${percent('odds')}.`,
      ru: `Вы не трогаете противника {at}, хотя атака ${NUMBERS.ru} может удаться: шанс ${percent('odds')}.`,
    },
    remedy: {
      en: `You attack {at}, ${NUMBERS.en}, and can send ${agreeing('defenders', 'the enemy’s squad to its', 'the enemy’s squads to their')} respawn.`,
      ru: `Вы атакуете {at}, ${NUMBERS.ru}, и можете отправить ${agreeing('defenders', 'отряд', 'отряды')} противника в мертвяк.`,
    },
    concern: {
      en: 'There is a place where you can outnumber the enemy.',
      ru: 'Есть место, где можно получить численный перевес.',
    },
  },
  exposed: {
    fault: {
      en: `Squad {number} stands {defenders, plural, =1 {alone } other {}}{at}, where the enemy can attack, ${NUMBERS.en}, and beat it. It would ${when('beatenRests', 'sit out a turn', 'go back to its respawn')}${when('dropsCrate', ' and drop the crate')}.`,
      ru: `Отряд {number} стоит {defenders, plural, =1 {один } other {}}{at}, где противник может атаковать, ${NUMBERS.ru}, и разбить его. Тогда он ${when('beatenRests', 'пропустит ход', 'уйдёт в мертвяк')}${when('dropsCrate', ' и выронит ящик')}.`,
    },
    remedy: {
      en: `Squad {number} ends the turn {refuge}{company, plural, offset:1 =1 {} one { with # more squad} other { with # more squads}}, ${when('isAttacked', 'where it can hold out at better odds', 'and the enemy’s reply leaves it alone')}.`,
      ru: `Отряд {number} заканчивает ход {refuge}{company, plural, =1 {} other { вместе со своими}}, ${when('isAttacked', 'где отбиться легче', 'и ответным ходом противник его не трогает')}.`,
    },
    concern: {
      en: 'The enemy can attack you {at} next turn.',
      ru: 'Следующим ходом противник может атаковать вас {at}.',
    },
  },
  givenUp: {
    fault: {
      en: 'You have no squad {at}, and the enemy can move in{stake, select, rocket {, which cuts you off from your assembled rocket} shells {, which cuts you off from your shells there} goal {, though the mission turns on that place} other {. To use it, you must then win it back}}.',
      ru: 'Ваших отрядов нет {at}, и туда может войти противник{stake, select, rocket {, отрезав вас от собранной ракеты} shells {, отрезав вас от сложенных там мин} goal {, а от этого места зависит задание} other {. Тогда точку придётся отбивать}}.',
    },
    remedy: {
      en: 'You have a squad {at}, so the enemy cannot move in without a fight.',
      ru: 'Ваш отряд стоит {at}, и без стычки противнику туда не войти.',
    },
    concern: {
      en: 'The enemy can move in {at} next turn without a fight.',
      ru: 'Следующим ходом противник может без боя встать {at}.',
    },
  },
} satisfies Record<string, Wording>;
