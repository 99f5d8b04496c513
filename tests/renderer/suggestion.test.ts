import { expect, test } from 'vitest';
import { lastLevel, suggestLevel, type Result } from '#renderer/play/coach/suggestion.ts';

const at = (level: Result['level'], ...scores: number[]) =>
  scores.map((score) => ({ game: 'any', level, score }));

test.each([
  ['no games', [], undefined],
  ['a first win', at('novice', 1), 'easy'],
  ['a first win after many losses', at('novice', 1, 0, 0), undefined],
  ['a draw', at('novice', 0.5), undefined],
  ['too few games to go up again', [...at('normal', 1, 1), ...at('skilled', 0)], undefined],
  ['too few games to go down', at('normal', 0, 0), undefined],
  ['three wins', [...at('normal', 1, 1, 1), ...at('skilled', 0)], 'skilled'],
  ['three losses', at('normal', 0, 0, 0), 'casual'],
  ['mixed results', at('normal', 0, 1, 1, 0.5), undefined],
  ['old losses', at('easy', 0, 1, 1, 1, 1, 0, 0, 0), 'casual'],
  ['wins at the top', at('master', 1, 1, 1), undefined],
  ['losses at the bottom', at('novice', 0, 0, 0), undefined],
  ['a level just moved to', [...at('hard', 0), ...at('normal', 1, 1, 1)], undefined],
  ['a custom level', at('custom', 1, 1, 1), undefined],
])('%s', (_name, results, level) => expect(suggestLevel(results)?.level).toBe(level));

test('a first game is at the first level, and a later one at the last that was played', () => {
  expect(lastLevel([])).toBe('novice');
  expect(lastLevel([...at('custom', 1), ...at('skilled', 0), ...at('normal', 1)])).toBe('skilled');
  expect(lastLevel([...at('master', 0), ...at('easy', 1)])).toBe('casual');
  expect(lastLevel(at('master', 0))).toBe('novice');
});
