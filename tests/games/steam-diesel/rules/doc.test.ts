import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseRecord } from '#worker/records/record.ts';

test('the record in the manual replays', () => {
  const manual = readFileSync(new URL('../../../../docs/rules/steam-diesel.md', import.meta.url), 'utf8');
  const { match } = parseRecord(manual.split('```')[1], 0);
  expect(match.log.at(-2)?.text).toBe('capture 9,0');
});
