import type { Phrase } from '#worker/core/phrase.ts';
import type { Piece } from './pieces.ts';

/** In lower case, and in Russian in the nominative. */
export const pieceNames: Readonly<Record<Piece['id'], Phrase>> = {
  infantry: { en: 'infantry', ru: 'пехота' },
  engineer: { en: 'engineer', ru: 'инженер' },
  builder: { en: 'builder', ru: 'строитель' },
  'diesel-mechanic': { en: 'diesel mechanic', ru: 'механик по дизелю' },
  'steam-mechanic': { en: 'steam mechanic', ru: 'механик по пару' },
  'diesel-car': { en: 'diesel armoured car', ru: 'дизельный бронемобиль' },
  'diesel-light': { en: 'diesel light tank', ru: 'лёгкий дизельный танк' },
  'diesel-medium': { en: 'diesel medium tank', ru: 'средний дизельный танк' },
  'diesel-heavy': { en: 'diesel heavy tank', ru: 'тяжёлый дизельный танк' },
  'steam-car': { en: 'steam armoured car', ru: 'паровой бронемобиль' },
  'steam-light': { en: 'steam light tank', ru: 'лёгкий паротанк' },
  'steam-medium': { en: 'steam medium tank', ru: 'средний паротанк' },
  'steam-heavy': { en: 'steam heavy tank', ru: 'тяжёлый паротанк' },
  headquarters: { en: 'headquarters', ru: 'штаб' },
  turret: { en: 'turret', ru: 'турель' },
  block: { en: 'block', ru: 'блок' },
};
