import type { Phrase } from '#worker/core/phrase.ts';
import type { RuleNumber } from '#worker/core/ruleset.ts';
import { say } from '#renderer/app/language.ts';

export const houseWords = {
  houseRules: { en: 'House rules', ru: 'Домашние правила' },
  inForce: { en: 'House rules in force', ru: 'Действуют домашние правила' },
  on: { en: 'yes', ru: 'да' },
  off: { en: 'no', ru: 'нет' },
  instead: { en: 'instead of {standard}', ru: 'вместо {standard}' },
  departs: { en: 'departs from the author’s rules', ru: 'расходится с правилами автора' },
} satisfies Record<string, Phrase>;

export function describeValue({ isSwitch }: RuleNumber, value: number): string {
  return isSwitch ? say(value ? houseWords.on : houseWords.off) : String(value);
}
