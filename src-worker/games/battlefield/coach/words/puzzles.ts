import type { Phrase } from '#worker/core/phrase.ts';
import { men } from './blanks.ts';

export const shortfallWords = {
  stands: {
    en: 'The enemy {foe} {foeAt} still have {left, plural, one {# man} other {# men}}.',
    ru: 'У вражеских {foeAcc} {foeAt} ещё {left, plural, one {остался # боец} few {осталось # бойца} other {осталось # бойцов}}.',
  },
  tooFew: {
    en: `That kills ${men('killed').en}, and the goal is {kills}.`,
    ru: `Так враг {killed, plural, =0 {никого не теряет} other {теряет ${men('killed').ru}}}, а нужно убить {kills}.`,
  },
  tooDear: {
    en: `That loses ${men('lost').en}, and you may lose {losses, plural, =0 {none} other {only #}}.`,
    ru: `Так вы теряете ${men('lost').ru}, а {losses, plural, =0 {терять нельзя никого} other {можно не больше #}}.`,
  },
} satisfies Record<string, Phrase>;
