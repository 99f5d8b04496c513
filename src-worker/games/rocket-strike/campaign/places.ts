import type { Phrase } from '#worker/core/phrase.ts';

/** Saved designs name these, so none may be renamed or removed. */
export const PLACES = {
  meadow: { en: 'A summer meadow', ru: 'Летний луг' },
  airfield: { en: 'An old airfield', ru: 'Старый аэродром' },
  pines: { en: 'A pine wood', ru: 'Сосновый бор' },
  marsh: { en: 'A marsh', ru: 'Болото' },
  quarry: { en: 'A sand quarry', ru: 'Песчаный карьер' },
  autumn: { en: 'Autumn fields', ru: 'Осенние поля' },
  parade: { en: 'A parade ground with flags', ru: 'Плац с флагами' },
} satisfies Record<string, Phrase>;
