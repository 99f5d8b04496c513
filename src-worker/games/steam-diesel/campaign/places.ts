import type { Phrase } from '#worker/core/phrase.ts';

/** Saved designs name these, so none may be renamed or removed. */
export const PLACES = {
  valley: { en: 'A green valley', ru: 'Зелёная долина' },
  riverbed: { en: 'A dead river’s bed', ru: 'Русло мёртвой реки' },
  station: { en: 'A pumping station', ru: 'Насосная станция' },
  diggings: { en: 'Diggings', ru: 'Прииск' },
  desert: { en: 'Cracked earth', ru: 'Растрескавшаяся земля' },
  slag: { en: 'Slag heaps', ru: 'Шлаковые отвалы' },
  works: { en: 'A factory’s grounds', ru: 'Заводские земли' },
} satisfies Record<string, Phrase>;
