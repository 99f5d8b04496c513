import type { Phrase, Values } from '#worker/core/phrase.ts';
import { CRATE, ENGINE, numberOf, sideOf, SQUADS_OF, type Load } from './squad.ts';

export const sideNames: readonly Phrase[] = [
  { en: 'Red', ru: 'Красные' },
  { en: 'Blue', ru: 'Синие' },
];

const SQUAD_COLOURS: readonly Phrase[] = [
  { en: 'Red', ru: 'Красный' },
  { en: 'Blue', ru: 'Синий' },
];

export const squadNames: readonly Phrase[] = SQUADS_OF.flat().map((squad) => ({
  en: `${SQUAD_COLOURS[sideOf(squad)].en} squad ${numberOf(squad)}`,
  ru: `${SQUAD_COLOURS[sideOf(squad)].ru} отряд ${numberOf(squad)}`,
}));

/** By place, as the end of a walk. */
export const placesTo: readonly Phrase[] = [
  { en: 'the radar', ru: 'к радару' },
  { en: 'the launcher', ru: 'к пусковой установке' },
  { en: 'the mortar', ru: 'к миномёту' },
  { en: 'the arsenal', ru: 'в арсенал' },
  { en: 'the warehouse', ru: 'на склад' },
  { en: 'the Red wood', ru: 'в Красный лес' },
  { en: 'the Blue wood', ru: 'в Синий лес' },
  { en: 'the Red field', ru: 'на Красное поле' },
  { en: 'the Blue field', ru: 'на Синее поле' },
  { en: 'the Red respawn', ru: 'в мертвяк красных' },
  { en: 'the Blue respawn', ru: 'в мертвяк синих' },
];

/** By place, as where something happens. */
export const placesAt: readonly Phrase[] = [
  { en: 'at the radar', ru: 'у радара' },
  { en: 'at the launcher', ru: 'у пусковой установки' },
  { en: 'at the mortar', ru: 'у миномёта' },
  { en: 'at the arsenal', ru: 'в арсенале' },
  { en: 'at the warehouse', ru: 'на складе' },
  { en: 'in the Red wood', ru: 'в Красном лесу' },
  { en: 'in the Blue wood', ru: 'в Синем лесу' },
  { en: 'in the Red field', ru: 'на Красном поле' },
  { en: 'in the Blue field', ru: 'на Синем поле' },
  { en: 'at the Red respawn', ru: 'в мертвяке красных' },
  { en: 'at the Blue respawn', ru: 'в мертвяке синих' },
];

/** By site, as the object of a verb. */
export const siteWords: readonly Phrase[] = [
  { en: 'the radar', ru: 'радар' },
  { en: 'the launcher', ru: 'пусковую установку' },
  { en: 'the mortar', ru: 'миномёт' },
];

/** A load as the object of a verb. It is a part of a message, whose blanks `cargo` fills. */
export const CARGO: Phrase = {
  en: '{cargo, select, crate {the crate} engine {an engine} other {{count, plural, one {a shell} other {# shells}}}}',
  ru: '{cargo, select, crate {ящик} engine {двигатель} other {{count, plural, one {мину} other {# мины}}}}',
};

export function cargo(load: Load): Values {
  if (load === CRATE) return { cargo: 'crate', count: 1 };
  return load === ENGINE ? { cargo: 'engine', count: 1 } : { cargo: 'shells', count: load };
}
