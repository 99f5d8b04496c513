import { expect, test } from 'vitest';
import { newOpening, writeOpening } from '#worker/core/opening.ts';
import { leviathan } from '#worker/games/leviathan/rules/index.ts';
import { LADDER, levelOf } from '#worker/games/leviathan/rules/ladder.ts';
import { LEVELS } from '#worker/protocol/levels.ts';

const open = (headers: Record<string, string>) => newOpening(leviathan, headers, 1);

test.each(LEVELS)('Level=%s stands for plain headers, by which the set-up is known again', (level) => {
  const headers = writeOpening(open({ level }));
  expect(headers).toEqual(writeOpening(open(LADDER[level])));
  expect(headers).not.toHaveProperty('Level');
  expect(levelOf(open({ Level: level }).setup)).toBe(level);
});

test('the three plain maps are the first three levels, with or without undo', () => {
  const levels = ['13', '9', '7', '11'].map((Size) => levelOf(open({ Size, 'Undo-Rolls': 'on' }).setup));
  expect(levels).toEqual(['novice', 'easy', 'casual', null]);
});

test('another header overrides the level’s, and an unknown level is refused', () => {
  expect(open({ Level: 'novice', size: '15' }).setup.side).toBe(15);
  expect(levelOf(open({ Level: 'novice', Deadline: '9' }).setup)).toBeNull();
  expect(() => open({ Level: 'expert' })).toThrow('novice, easy');
});
