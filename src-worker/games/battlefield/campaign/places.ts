import type { Phrase } from '#worker/core/phrase.ts';

/** Saved designs name these, so none may be renamed or removed. */
export const PLACES = {
  bridge: { en: 'A river with a bridge', ru: 'Река с мостом' },
  ford: { en: 'A ford by a mill', ru: 'Брод у мельницы' },
  hedges: { en: 'A field between hedges', ru: 'Поле меж изгородей' },
  forest: { en: 'A forest clearing', ru: 'Лесная поляна' },
  hill: { en: 'A road up a hill', ru: 'Дорога на холм' },
  steppe: { en: 'Open steppe', ru: 'Открытая степь' },
  town: { en: 'A market square', ru: 'Торговая площадь' },
  palisade: { en: 'A camp with a palisade', ru: 'Лагерь с частоколом' },
  lists: { en: 'A tilting ground', ru: 'Ристалище' },
  walls: { en: 'Under the town’s walls', ru: 'Под стенами города' },
  citadel: { en: 'The citadel’s yard', ru: 'Двор детинца' },
} satisfies Record<string, Phrase>;
