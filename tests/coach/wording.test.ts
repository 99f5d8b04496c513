import { expect, test } from 'vitest';
import { leastOf, mostOf } from '#worker/coach/lists.ts';
import { paragraph } from '#worker/coach/sentences.ts';
import { inBothLanguages } from '#worker/core/phrase.ts';
import { luckLine } from '#renderer/play/coach/review/luck.ts';

test('a paragraph gives each sentence its capital, and leaves out repeats and gaps', () => {
  const holds = {
    phrase: { en: '{who} hold.', ru: '{who} стоят.' },
    values: { who: { en: 'archers', ru: 'лучники' } },
  };
  const ends = { phrase: { en: 'end the turn.', ru: 'завершите ход.' } };
  expect(paragraph(holds, null, holds, false, ends).phrase).toEqual({
    en: 'Archers hold. End the turn.',
    ru: 'Лучники стоят. Завершите ход.',
  });
});

test('of pieces that measure the same, the first is told of', () => {
  const pick = (find: typeof mostOf) => find(['a', 'bb', 'cc', 'd'], ({ length }) => length);
  expect([pick(mostOf), pick(leastOf), mostOf([], Number)]).toEqual(['bb', 'a', undefined]);
});

test.each([
  [-0.124, ': −12% for Red.', ': −12\u00a0% (Красные).'],
  [0.124, ': +12% for Red.', ': +12\u00a0% (Красные).'],
  [-0.004, 'Luck played no part.', 'Везение роли не сыграло.'],
])('luck of %d is told with a true sign, if any', (luck, english, russian) => {
  const { en, ru } = inBothLanguages([luckLine(luck, { en: 'Red', ru: 'Красные' })]);
  expect(en).toContain(english);
  expect(ru).toContain(russian);
});
