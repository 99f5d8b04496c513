import type { Phrase } from '#worker/core/phrase.ts';

export const importWords = {
  several: {
    en: 'Imported {count} games. This is the first, and the others are in the library.',
    ru: 'Импортировано партий: {count}. Это первая, а остальные — в библиотеке.',
  },
  partlyStored: {
    en: 'Only the last {count, plural, one {game} other {# games}} of the text reached the library.',
    ru: 'В библиотеку попали только последние партии из текста: {count}.',
  },
} satisfies Record<string, Phrase>;
