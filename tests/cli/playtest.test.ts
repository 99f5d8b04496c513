import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folder, run } from './command.ts';

test('a workshop file is playtested beside the standard rules, and its fault is told with its line', () => {
  const write = (house: string) =>
    writeFileSync(join(folder, 'short.ffw'), JSON.stringify({ game: 'battlefield', house }, null, 1));
  write('battle.rounds 1');
  const { json } = run('arena battlefield novice --file short.ffw --games 8 --threads 1 --json');
  expect(json).toMatchObject({
    comparison: 'compared',
    variant: { games: 8, meanTurns: 1 },
    standard: { games: 8 },
  });
  expect(json.summary).toContain('games last 1 turn instead of');

  write('battle.round 1');
  expect(run('arena battlefield --file short.ffw --json')).toMatchObject({
    status: 1,
    json: { line: 3, error: expect.stringContaining('“battle.rounds”') },
  });
});
