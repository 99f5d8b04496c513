import type { Phrase } from '#worker/core/phrase.ts';

export const SIDE_NAMES: readonly Phrase[] = [
  { en: 'Side A', ru: 'Сторона А' },
  { en: 'Side B', ru: 'Сторона Б' },
];
