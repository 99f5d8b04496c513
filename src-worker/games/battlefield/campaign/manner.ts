import type { Seat } from '#worker/core/game.ts';
import type { Message, Phrase } from '#worker/core/phrase.ts';
import { enemyOf } from '../rules/field.ts';
import type { Setup } from '../rules/setup.ts';
import type { Style } from '../rules/terms.ts';

/** What each of `STYLE_PROFILES` looks like from across the field. */
export const MANNERS: Readonly<Record<Style, Phrase>> = {
  steady: {
    en: 'Weighs each move, and attacks or waits as the field demands.',
    ru: 'Взвешивает каждый ход: где ударить, а где выждать.',
  },
  bold: {
    en: 'Presses forward, and makes light of losses.',
    ru: 'Идёт напролом и с потерями не считается.',
  },
  wary: {
    en: 'Hangs back, and waits for you to come.',
    ru: 'Вперёд не спешит и ждёт, пока подойдёте вы.',
  },
  raiding: {
    en: 'Makes for your camp, and does not go looking for your squads.',
    ru: 'Рвётся к вашему лагерю, а схваток по пути не ищет.',
  },
};

export function describeManner({ terms }: Setup, seat: Seat): Message {
  return { phrase: MANNERS[terms.styles[enemyOf(seat)]] };
}
