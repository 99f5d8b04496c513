import { expect, test } from 'vitest';
import { defaultWorkers } from '#renderer/app/workers.ts';

test('by default one core is left free, and at most eight search', () => {
  expect([1, 2, 4, 9, 16, 128].map(defaultWorkers)).toEqual([1, 1, 3, 8, 8, 8]);
});
