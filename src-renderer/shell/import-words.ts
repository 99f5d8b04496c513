import type { Phrase } from '../../src-worker/rules/phrase.ts';

export const importWords = {
  several: {
    en: 'Imported {count} games. This is the first, and the others are in the library.',
    ru: 'Импортировано партий: {count}. Это первая, а остальные — в библиотеке.',
  },
  wholeLibrary: {
    en: 'This file holds a whole library. Add it with “Import everything”, in Settings.',
    ru: 'В этом файле целая библиотека. Добавьте её кнопкой «Импортировать всё» в настройках.',
  },
  partlyStored: {
    en: 'Only the last {count, plural, one {game} other {# games}} of the text reached the library.',
    ru: 'В библиотеку попали только последние партии из текста: {count}.',
  },
} satisfies Record<string, Phrase>;
