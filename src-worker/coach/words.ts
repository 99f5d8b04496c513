import type { Phrase } from '#worker/core/phrase.ts';

export const sharedWords = {
  worseChances: {
    en: 'Nothing is lost at once, but after the reply the winning chance is {worse, number, percent}, where it could be {better, number, percent}.',
    ru: 'Сразу ничего не теряется, но после ответа шансы на победу — {worse, number, percent}, а могли быть {better, number, percent}.',
  },
  betterChances: {
    en: 'This keeps a winning chance of {better, number, percent}.',
    ru: 'Так шансы на победу — {better, number, percent}.',
  },
  noWin: { en: 'That does not win in this turn.', ru: 'Так в этот ход не победить.' },
  loses: {
    en: 'That can lose before your next turn.',
    ru: 'Так можно проиграть ещё до своего следующего хода.',
  },
} satisfies Record<string, Phrase>;
