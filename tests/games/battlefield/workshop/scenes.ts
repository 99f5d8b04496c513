import type { Headers } from '#worker/core/headers.ts';
import { formatPhrase } from '#worker/core/phrase.ts';
import { rulesetIn } from '#worker/core/ruleset.ts';
import { RULE_TABLES } from '#worker/games/battlefield/rules/ruleset.ts';
import { workshop } from '#worker/games/battlefield/workshop/index.ts';
import { flawsOfHeaders } from '#worker/workshop/flaws.ts';

export const rules = (House = '') => rulesetIn(RULE_TABLES, { House });

/** Each as its tone, its English and its cells. The Russian must be whole too. */
export function flawsIn(headers: Headers) {
  return flawsOfHeaders(workshop, headers, 0).map(({ phrase, values, cells = [], isWarning }) => {
    formatPhrase('ru', phrase, values);
    return `${isWarning ? 'warning' : 'fatal'}: ${formatPhrase('en', phrase, values)} [${cells.join()}]`;
  });
}
