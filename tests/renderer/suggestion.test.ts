import { expect, test } from 'vitest';
import { suggestLevel, type Result } from '#renderer/play/coach/suggestion.ts';

const at = (level: Result['level'], ...scores: number[]) =>
  scores.map((score) => ({ game: 'any', level, score }));

test.each([
  ['too few games', at('normal', 1, 1), undefined],
  ['three wins', at('normal', 1, 1, 1), 'hard'],
  ['three losses', at('normal', 0, 0, 0), 'easy'],
  ['mixed results', at('normal', 1, 0, 1, 0.5), undefined],
  ['old losses', at('easy', 1, 1, 0, 1, 1, 0, 0, 0), 'normal'],
  ['wins at the top', at('hard', 1, 1, 1), undefined],
  ['losses at the bottom', at('easy', 0, 0, 0), undefined],
  ['a level just moved to', [...at('hard', 0), ...at('normal', 1, 1, 1)], undefined],
  ['a custom level', at('custom', 1, 1, 1), undefined],
])('%s', (_name, results, level) => expect(suggestLevel(results)?.level).toBe(level));
