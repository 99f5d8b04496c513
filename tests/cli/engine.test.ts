import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { playAnswer } from '#worker/ai/player.ts';
import { Engines } from '#worker/ai/search/engines.ts';
import { valuedPositions } from '#worker/ai/valued-positions.ts';
import { playArenaGame } from '#worker/cli/arena-game.ts';
import { samplePlanner } from '#worker/cli/bench/hard-positions.ts';
import { BotProcess } from '#worker/cli/bot-process.ts';
import { createAnswerer } from '#worker/cli/engine.ts';
import { requestFor } from '#worker/cli/exec-player.ts';
import { builtInPlayer, gameNamed } from '#worker/cli/names.ts';
import type { Answer } from '#worker/cli/protocol.ts';
import { NOBODY } from '#worker/core/game.ts';
import { Match } from '#worker/core/match.ts';
import { newOpening } from '#worker/core/opening.ts';
import { Random } from '#worker/core/random.ts';
import { games } from '#worker/games/registry.ts';
import { parseRecord } from '#worker/records/record.ts';
import { COLONY, SKIRMISH } from '../core/records.ts';
import { folder, MAIN, run } from './command.ts';

const NODE = `"${process.execPath}"`;
const EXAMPLE = resolve('docs/manual/example-bot.mjs');
const engines = new Engines();

describe('engine', () => {
  test.each(games)('plays $id as the arena’s player does, from the records that the arena sends', (game) => {
    const name = game.id === 'rocket-strike' ? 'mcts:300' : 'mcts:30';
    const match = new Match(newOpening(game, {}, 3));
    const players = [0, 1].map(() => builtInPlayer(name, game)(match.opening.setup, engines));
    const actionsFor = createAnswerer(name);
    const random = new Random(3);
    for (match.rollDice(); match.actor !== NOBODY && match.turn < 14; match.rollDice()) {
      const request = requestFor(match, random);
      const start = match.log.length;
      playAnswer(match, players[match.actor], new Random(request.seed));
      expect(actionsFor(request)).toEqual(match.log.slice(start).map(({ text }) => text));
    }
  });

  test('answers each line with one, goes on after a bad one, and has a whole budget for a request that comes again', () => {
    const good = JSON.stringify({ record: SKIRMISH, seed: 4 });
    const bad = [
      { record: `${SKIRMISH}fly 34` },
      { record: `${COLONY}resign` },
      { record: SKIRMISH, seed: -1 },
    ];
    const input = [good, 'hello', '', ...bad.map((request) => JSON.stringify(request)), good].join('\r\n');
    const { status, json } = run('engine Easy', { input });
    const answers = json.trimEnd().split('\n').map(JSON.parse);
    const usage = { error: expect.stringContaining('A request is one line of JSON') };
    expect(status).toBe(0);
    expect(answers).toEqual([
      { actions: expect.arrayContaining(['end']) },
      usage,
      { error: expect.stringMatching(/^Line 12: “fly 34”/) },
      { error: 'The game is over.' },
      usage,
      answers[0],
    ]);
  });
});

describe('an exec: player', () => {
  test('is sent a record that shows its own view, and depends on none of the other side’s secrets', () => {
    const game = gameNamed('rocket-strike');
    const match = new Match(newOpening(game, {}, 5));
    const script = builtInPlayer('script', game)(match.opening.setup, engines);
    const random = new Random(5);
    for (match.rollDice(); match.actor !== NOBODY; match.rollDice()) {
      const request = requestFor(match, new Random(1));
      const otherWorld = parseRecord(requestFor(match, random).record, 0).match;
      expect(request.record).not.toMatch(/seed/i);
      expect(otherWorld.view(match.actor)).toEqual(match.view(match.actor));
      expect(requestFor(otherWorld, new Random(1))).toEqual(request);
      playAnswer(match, script, random);
    }
  });

  test.each<[Answer, string]>([
    [{ error: 'I give\nup.' }, 'I give up.'],
    [{ actions: [] }, 'The answer holds no action.'],
    [{ actions: ['place 1 30', 'fly'] }, '“fly” is refused'],
    [{ actions: ['place 1 30', 'end', 'resign'] }, '“resign” comes when this side is no longer to act.'],
    [{ actions: ['place 1 30', 'lift 30'] }, 'The turn has not ended after 1000 answers.'],
  ])('forfeits by %j, in a record that replays', async (answer, reason) => {
    const pairing = {
      game: 'battlefield',
      players: [`exec:${'x'.repeat(300)}`, 'script'],
      seed: 1,
      headers: {},
    };
    const game = await playArenaGame(pairing, 0, engines, async () => answer);
    expect(game).toMatchObject({
      score: 0,
      cause: 'forfeit',
      forfeit: { reason: expect.stringContaining(reason) },
    });
    expect(parseRecord(game.record, 0).match.outcome?.winner).toBe(1);
  });

  test('may be the manual’s example, or an engine', () => {
    expect(readFileSync('docs/manual/engine.md', 'utf8')).toContain(readFileSync(EXAMPLE, 'utf8'));
    const players = [`exec:${NODE} "${MAIN}" engine script`, `exec:${NODE} "${EXAMPLE}"`];
    const { json } = run(['arena', 'battlefield', ...players, ...'--games 2 --threads 1 --json'.split(' ')]);
    expect(json).toMatchObject({ games: 2, wins: 2 });
    expect(json.endings).not.toHaveProperty('forfeit');
  });
});

describe.skipIf(process.platform === 'win32')('an exec: player’s program', () => {
  test.each([
    ['exit 3', 'The program ended without an answer.'],
    ['echo ready', '“ready” is not {"actions": [...]}.'],
    ['head -c 2000000 /dev/zero & cat >/dev/null', 'The answer is longer than 1 MB.'],
  ])('has no answer if it is “%s”', async (command, error) => {
    const bot = new BotProcess(command, 60);
    expect(await bot.ask({ record: SKIRMISH, seed: 1 })).toEqual({ error });
    await bot.stop();
  });

  // Each of its processes holds the arena's standard error, which therefore ends only when they all have.
  const STUBBORN = 'exec:trap "" TERM INT HUP; echo started >&2; sleep 600 & sleep 600';

  test('forfeits when it is late, starts anew for the next game, and leaves no process', () => {
    const flags = '--games 2 --threads 1 --timeout 0.3 --out late --json'.split(' ');
    const { json, stderr } = run(['arena', 'battlefield', 'script', STUBBORN, ...flags]);
    expect(json).toMatchObject({ wins: 2, endings: { forfeit: 2 } });
    expect(stderr.match(/^started/gm)).toHaveLength(2);
    expect(readFileSync(join(folder, 'late/battlefield-1-1.ffr'), 'utf8')).toMatch(
      /\nresign\n# Forfeit. No answer came within 0.3 s.\n$/,
    );
  });

  test('ends with an arena that is killed', async () => {
    const arena = spawn(process.execPath, [MAIN, 'arena', 'leviathan', STUBBORN, '--games', '1']);
    await once(arena.stderr, 'data');
    arena.kill('SIGKILL');
    expect(await once(arena, 'close')).toEqual([null, 'SIGKILL']);
  });
});

test.each(games)('the positions valued in the sample game of $id are counted', (game) => {
  const before = valuedPositions.count;
  samplePlanner(game, 'mcts:1000')(1);
  expect(valuedPositions.count - before).toBeGreaterThan(20);
});
