import type { Phrase } from '#worker/core/phrase.ts';

/** Saved designs name these, so none may be renamed or removed. */
export const PLACES = {
  tundra: { en: 'Frozen tundra', ru: 'Мёрзлая тундра' },
  shore: { en: 'An icy shore', ru: 'Ледяной берег' },
  marsh: { en: 'An overgrown marsh', ru: 'Заросшее болото' },
  crater: { en: 'A crater', ru: 'Кратер' },
  ruins: { en: 'A ruined outer ring', ru: 'Руины внешнего кольца' },
  glacier: { en: 'A cracked glacier', ru: 'Ледник в трещинах' },
  landing: { en: 'A landing field', ru: 'Посадочное поле' },
} satisfies Record<string, Phrase>;
