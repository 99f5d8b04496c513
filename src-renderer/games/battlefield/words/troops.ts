import type { Message, Phrase } from '#worker/core/phrase.ts';
import type { BattleRuleset } from '#worker/games/battlefield/rules/ruleset.ts';
import type { TroopId } from '#worker/games/battlefield/rules/troops.ts';

export const troopWords = {
  oneMan: { en: 'One man', ru: 'Один боец' },
  trait: { en: 'Trait', ru: 'Особенность' },
  againstRiders: {
    en: 'Deal {factor, plural, =2 {double} other {×#}} to riders',
    ru: '{factor, plural, =2 {Двойной урон} other {Урон ×#}} всадникам',
  },
  underVolleys: {
    en: 'Take {factor, plural, =2 {half} other {1/#}} from volleys',
    ru: '{factor, plural, =2 {Половина} other {1/#}} урона от залпов',
  },
} satisfies Record<string, Phrase>;

/** Null for a type that has no trait, or whose trait changes nothing. */
export function traitOf({ numbers }: BattleRuleset, type: TroopId): Message | null {
  const trait = (phrase: Phrase, factor: number): Message | null =>
    factor > 1 ? { phrase, values: { factor } } : null;
  if (type === 'spearmen') return trait(troopWords.againstRiders, numbers['spearmen.rider-factor']);
  return type === 'swordsmen' ? trait(troopWords.underVolleys, numbers['swordsmen.volley-divisor']) : null;
}
