import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseRecord } from '#worker/records/record.ts';
import { folder, run } from './command.ts';

const OPEN_CAMP = readFileSync(`${import.meta.dirname}/../coach/open-camp.ffr`, 'utf8');
const OPENING = OPEN_CAMP.slice(0, OPEN_CAMP.indexOf('move'));

function ask(command: string, record: string, flags = '') {
  writeFileSync(join(folder, 'game.ffr'), record);
  return run(`${command} game.ffr --json${flags}`);
}

const matchAfter = (actions: string[]) => parseRecord(OPENING + actions.join('\n'), 0).match;

test('review names the open camp, with lines that replay and a loss that is the drop in the chances', () => {
  const { chances, mistakes } = ask('review', OPEN_CAMP).json;
  const [{ loss, played, refutation, better, ...rest }] = mistakes;
  const reason = 'The spearmen left the camp, and the riders on 24 can reach it.';
  expect(rest).toMatchObject({ turn: 1, seat: 0, reason });
  expect(chances[0] - chances[1]).toBeCloseTo(loss);
  expect(matchAfter([...played, ...refutation]).outcome).toEqual({ winner: 1, cause: 'camp' });
  expect(matchAfter(better).actor).toBe(1);
});

test('hint gives steps that make up its actions, in the language asked for', () => {
  const { actions, reason, steps } = ask('hint', OPENING, ' --language ru').json;
  expect(steps.flatMap((step) => step.actions)).toEqual(actions);
  expect(matchAfter(actions).actor).toBe(1);
  for (const text of [reason, ...steps.map((step) => step.reason)]) expect(text).toMatch(/^[^a-z]+$/i);
});

test.each([
  ['hint', OPEN_CAMP, '', 'The game is over.'],
  ['review', `${OPENING}fly 30`, '', 'is not an action'],
  ['review', OPENING, ' --language de', 'Allowed choices are en, ru.'],
])('%s refuses what it cannot work on (%#)', (command, record, flags, error) =>
  expect(ask(command, record, flags)).toMatchObject({
    status: 1,
    json: { error: expect.stringContaining(error) },
  }),
);
