import { spawnSync } from 'node:child_process';
import { existsSync, openSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { connectFour } from '#worker/cli/bench/connect-four.ts';
import { standingsOf } from '#worker/cli/standings.ts';
import { wilsonInterval } from '#worker/core/statistics.ts';
import { COLONY, SKIRMISH } from '../core/records.ts';
import { folder, MAIN, run } from './command.ts';

function replay(record: string, flags = ' --json') {
  writeFileSync(join(folder, 'game.ffr'), record);
  return run(`replay game.ffr${flags}`);
}

describe('replay', () => {
  test.each([
    [SKIRMISH, { game: 'battlefield', actions: 5, over: false, winner: null }],
    [`${SKIRMISH}resign`, { game: 'battlefield', actions: 6, over: true, winner: 1 }],
    [`${COLONY}resign`, { game: 'leviathan', actions: 4, over: true, winner: null }],
  ])('says how a game stands (%#)', (record, json) =>
    expect(replay(record)).toMatchObject({ status: 0, json }),
  );

  test('gives a bad record’s line and reason', () => {
    const error = '“fly 34” is not an action of this game.';
    expect(replay(`${SKIRMISH}fly 34`)).toMatchObject({ status: 1, json: { line: 12, error } });
    expect(replay(`${SKIRMISH}fly 34`, '')).toEqual({ status: 1, json: '', stderr: `Line 12: ${error}\n` });
  });

  test('says on standard error what text it skipped', () => {
    expect(replay(`${COLONY}--\nAnna\n`)).toMatchObject({
      status: 0,
      json: { actions: 3 },
      stderr: 'Skipped 1 line after the moves, from line 10: “Anna”.\n',
    });
  });

  test('names what is wrong with the file itself', () => {
    expect(run('--json replay none.ffr').json).toEqual({
      line: null,
      error: 'Cannot read none.ffr: there is no such file.',
    });
    writeFileSync(join(folder, 'huge.ffr'), SKIRMISH);
    truncateSync(join(folder, 'huge.ffr'), 40e6);
    expect(run('replay huge.ffr --json').json).toEqual({
      line: null,
      error: 'The file is larger than 16 MB.',
    });
  });
});

describe('every command', () => {
  test.each([
    ['--json', 'Choose a command: replay, hint, review, arena, engine, bench.'],
    ['replay --json', "Missing required argument 'file'"],
    ['arena leviathan script --games 0 --json', 'It must be a whole number from 1'],
    ['bench --colour --json', "Unknown option '--colour'"],
    ['bench chess --json', 'There is no game or measure “chess”.'],
    ['engine nobody --json', 'There is no player “nobody”.'],
  ])('gives the usage error of “%s” as one JSON value', (line, error) => {
    expect(run(line)).toEqual({
      status: 1,
      stderr: '',
      json: { line: null, error: expect.stringContaining(error) },
    });
  });

  test('gives its help as one JSON value', () => {
    expect(run('arena --help --json')).toMatchObject({
      status: 0,
      json: { help: expect.stringContaining('--timeout') },
    });
  });

  test.runIf(existsSync('/dev/full')).each(['arena leviathan script --games 1', 'engine script'])(
    'fails if the result of “%s” cannot be written',
    (line) => {
      expect(run(line, { input: '{}', stdio: ['pipe', openSync('/dev/full', 'w'), 'pipe'] })).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('Cannot write to standard output: the disk is full.\n'),
      });
    },
  );
});

describe('arena', () => {
  test('rates a ladder from the games of neighbours, and a game for one against its set-up', () => {
    const { json } = run('arena --ladder battlefield random script --games 6 --json');
    expect(json.series).toEqual([{ players: ['script', 'random'], games: 6, score: 1 }]);
    expect(json.levels).toMatchObject([
      { player: 'random', rating: 400, step: null },
      { player: 'script', rating: 846, step: expect.closeTo(13 / 14) },
    ]);
    const solo = run('arena --ladder leviathan random script --games 6 --json').json;
    expect(solo.series.map(({ players }) => players)).toEqual([['random'], ['script']]);
    expect(solo.levels[1].rating).toBeGreaterThan(400);
  });

  test('overwrites no other record, and writes the same one once', () => {
    const read = (name: string) => readFileSync(join(folder, 'shared', name), 'utf8');
    for (const player of ['script', 'random', 'random'])
      run(`arena leviathan ${player} --games 1 --out shared`);
    expect(readdirSync(join(folder, 'shared'))).toHaveLength(2);
    expect(read('leviathan-1-1.ffr')).toContain('Title: "script"');
    expect(read('leviathan-1-1-2.ffr')).toContain('Title: "random"');
  });

  test.skipIf(process.platform === 'win32')(
    'fails if a record cannot be written, and leaves no part of it',
    () => {
      const line = `ulimit -f 0; "${process.execPath}" "${MAIN}" arena leviathan script --out full --json`;
      const { status, stdout } = spawnSync(line, { shell: true, cwd: folder, encoding: 'utf8' });
      expect(status).toBe(1);
      expect(JSON.parse(stdout).error).toMatch(/^Cannot write full.*too large/);
      expect(readdirSync(join(folder, 'full'))).toEqual([]);
    },
  );

  test('plays each set-up from both seats, writes records that replay, and gives the same result on any number of threads', () => {
    const series = 'arena battlefield mcts:50 random --games 4 --seed 5 --set ambush=on --json';
    const { status, json } = run(`${series} --threads 2 --out records`);
    expect(status).toBe(0);
    expect(json).toMatchObject({ games: 4, wins: 4, draws: 0, losses: 0, score: 1, firstSeatScore: 0.5 });
    expect(run(`${series} --threads 1`).json).toEqual(json);

    const files = readdirSync(join(folder, 'records')).sort();
    expect(files).toHaveLength(4);
    expect(readFileSync(join(folder, 'records', files[1]), 'utf8')).toContain('Ambush: on');
    const armies = files.map((file) =>
      readFileSync(join(folder, 'records', file), 'utf8').match(/^Army.*/gm),
    );
    expect(armies[1]).toEqual(armies[0]);
    expect(armies[3]).toEqual(armies[2]);
    expect(armies[2]).not.toEqual(armies[0]);
    expect(run(`replay records/${files[1]} --json`).json).toMatchObject({ over: true, winner: 1 });
  });

  test.each([
    ['battlefield script', 'battlefield takes two players.'],
    ['leviathan script script', 'leviathan takes one player.'],
    ['battlefield script mcts:0', 'There is no player “mcts:0”. Choose from random, script, novice'],
    ['leviathan script --set Colour=red', 'This game has no header “Colour”.'],
  ])('refuses “%s”', (line, error) => {
    expect(run(`arena ${line} --json`)).toMatchObject({
      status: 1,
      json: { error: expect.stringContaining(error) },
    });
  });

  test('counts a draw as a half, and gives Wilson’s interval', () => {
    const games = [1, 1, 0.5, 0].map((score, index) => ({
      index,
      score,
      firstSeatScore: 1,
      turns: index,
      cause: 'camp',
    }));
    expect(standingsOf(games)).toMatchObject({
      wins: 2,
      draws: 1,
      losses: 1,
      score: 0.625,
      meanTurns: 1.5,
      endings: { camp: 4 },
    });
    expect(wilsonInterval(0.9, 100).map((bound) => bound.toFixed(4))).toEqual(['0.8256', '0.9448']);
  });
});

test.each([
  ['a column', '0101010', 1],
  ['three in a row as no win', '304151', 0.5],
  ['a row at the edge', '3344556', 1],
  ['a rising diagonal', '01123223363', 1],
  ['a falling diagonal, by the second seat', '065543443303', 0],
])('the Connect Four fixture judges %s', (_name, columns, score) => {
  const board = connectFour.createPosition();
  for (const column of columns) connectFour.play(board, Number(column));
  expect(connectFour.evaluate(board)).toBe(score);
});
