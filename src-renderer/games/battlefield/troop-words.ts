import type { Phrase } from '#worker/core/phrase.ts';
import type { TroopId } from '#worker/games/battlefield/rules/troops.ts';

export const TRAITS: Readonly<Partial<Record<TroopId, Phrase>>> = {
  spearmen: { en: 'Deal double to riders', ru: 'Двойной урон всадникам' },
  swordsmen: { en: 'Take half from volleys', ru: 'Половина урона от залпов' },
};

export const troopWords = {
  oneMan: { en: 'One man', ru: 'Один боец' },
  cost: { en: 'Cost', ru: 'Цена' },
  speed: { en: 'Speed', ru: 'Скорость' },
  toughness: { en: 'Toughness', ru: 'Живучесть' },
  melee: { en: 'Melee', ru: 'Удар' },
  missile: { en: 'Missile', ru: 'Выстрел' },
  range: { en: 'Range', ru: 'Дальность' },
  volleys: { en: 'Volleys', ru: 'Залпы' },
  trait: { en: 'Trait', ru: 'Особенность' },
} satisfies Record<string, Phrase>;
