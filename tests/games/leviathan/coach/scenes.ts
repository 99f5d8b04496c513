import { inBothLanguages, type Message } from '#worker/core/phrase.ts';
import { parseRecord } from '#worker/records/record.ts';
import { expectProse, lineIn } from '#tests/coach/harness.ts';
import type { ColonyLine } from '#worker/games/leviathan/coach/facts.ts';

/** A set position on a side of 9. `headers` are separated by semicolons. */
export function scene(headers: string) {
  const lines = ['Game: leviathan', 'Rules: 1', 'Seed: 1', ...headers.split('; ')];
  const { match } = parseRecord(`${lines.join('\n')}\n\n`, 0);
  return (orders: string) => lineIn(match, ...orders.split(', ')) as ColonyLine;
}

/** Checks that it is prose in both languages. */
export function textOf(message: Message) {
  const text = inBothLanguages([message]);
  expectProse(text);
  return text;
}
