import { describe, expect, test } from 'vitest';
import { playerNamed, playOut, searchingPlayer } from '#worker/ai/player.ts';
import { Engines } from '#worker/ai/search/engines.ts';
import { ActionList, NOBODY } from '#worker/core/game.ts';
import { Match } from '#worker/core/match.ts';
import { newOpening } from '#worker/core/opening.ts';
import { Random } from '#worker/core/random.ts';
import { leviathanAi } from '#worker/games/leviathan/ai/index.ts';
import { BUILD, verbOf } from '#worker/games/leviathan/rules/actions.ts';
import { isWon } from '#worker/games/leviathan/rules/goals.ts';
import { leviathan } from '#worker/games/leviathan/rules/index.ts';
import { cloneState, type State } from '#worker/games/leviathan/rules/state.ts';
import { Position } from '../rules/position.ts';

const engines = new Engines();
const ECONOMY = 'amplifier e7, generator e6 d7 f7, factory e8';

function turnOf(player: string, state: State, seed = 1) {
  const play = playerNamed(leviathanAi, player)!({ ...state, start: null }, engines);
  return play(cloneState(state), new Random(seed));
}

/** Plays the turn through the notation, so that an illegal action throws. */
function played(player: string, game: Position, seed = 1) {
  for (const action of turnOf(player, game.state, seed))
    game.play(leviathan.formatAction(game.state, action));
  return game;
}

function endingOf(player: string, headers: Record<string, string>, seed: number) {
  const match = new Match(newOpening(leviathan, headers, seed));
  playOut(match, [playerNamed(leviathanAi, player)!(match.opening.setup, engines)], new Random(seed));
  return match.state.ending;
}

describe.each(['script', 'mcts:300', 'minimax:300'])('%s', (player) => {
  test('puts up five cryo chambers in one turn, each with the last one’s build', () => {
    const game = new Position('', { energy: 10, materials: 15 });
    expect(played(player, game).state.ending).toBe('cryo');
  });

  test('adds a third gun and amplifies all three for 25 hits', () => {
    const game = new Position('gun d2 f2, amplifier e2', { walked: 5, energy: 12 });
    expect(played(player, game).state.ending).toBe('slain');
  });

  test('runs cryo chambers for the builds of the guns that it lacks', () => {
    const game = new Position('gun d2 f2, module e3, cryo d5 f5', { walked: 5, energy: 17, materials: 3 });
    expect(played(player, game).state.ending).toBe('slain');
  });

  test('makes up the hits with a silo where no new gun would reach', () => {
    const game = new Position('silo d5 f5 e6 e4', { walked: 1, energy: 20, materials: 2 });
    expect(played(player, game).state.ending).toBe('slain');
  });

  test('builds a gun and kills the cub that would blow up the base', () => {
    const game = played(player, new Position(`${ECONOMY}, cub e3`, { walked: 6 }));
    expect([game.state.ending, game.at('e5')]).toEqual([null, 'base']);
  });

  test('blocks the Leviathan one step short of the base', () => {
    const game = new Position('', { base: 'e1', walked: 2 });
    expect(played(player, game).state.ending).toBeNull();
  });

  test('wins a whole game with legal actions', () => {
    expect(endingOf(player, { Size: '9' }, 5)).toBe('cryo');
  });
});

describe.each(['mcts:600', 'minimax:600'])('%s, with both victories open', (player) => {
  test('spends turns on building up to 25 hits, where cryo would come too late', () => {
    const endings = [0, 1, 2, 3, 4, 5].map((seed) => endingOf(player, { Level: 'master' }, seed));
    expect(new Set(endings)).toEqual(new Set(['slain', 'deadline']));
  });

  test('beats a deadline that the script alone always misses', () => {
    const headers = { Level: 'master', Deadline: '5' };
    for (const seed of [0, 1, 2]) {
      expect(endingOf('script', headers, seed)).toBe('deadline');
      expect(['cryo', 'slain']).toContain(endingOf(player, headers, seed));
    }
  });
});

test.each(['novice', 'mcts:300', 'minimax:300'])('%s does not leave the base to a hive', (player) => {
  const game = played(player, new Position(`${ECONOMY}, hive e3`, { walked: 6, materials: 2 }));
  expect(game.state.ending).toBeNull();
});

describe('a beginner', () => {
  test('strays from the plan, but always builds', () => {
    const { state } = new Position(ECONOMY, { walked: 6, materials: 3 });
    const lapsing = searchingPlayer(leviathanAi, 'mcts', () => ({ seconds: 0, lapseChance: 1 }));
    const play = lapsing({ ...state, start: null }, engines);
    const builds = Array.from({ length: 20 }, (_, seed) =>
      play(cloneState(state), new Random(seed)).find((action) => verbOf(action) === BUILD),
    );
    expect(builds).not.toContain(undefined);
    expect(new Set(builds).size).toBeGreaterThan(8);
  });

  test('takes a win, and does not give the base away', () => {
    for (let seed = 0; seed < 8; seed++) {
      expect(played('novice', new Position('', { energy: 10, materials: 15 }), seed).state.ending).toBe(
        'cryo',
      );
      expect(
        played('novice', new Position(`${ECONOMY}, cub e3`, { walked: 6 }), seed).state.ending,
      ).toBeNull();
    }
  });
});

test('the computer takes over legally from any point of a random game', () => {
  const random = new Random(3);
  const list = new ActionList();
  for (let seed = 0; seed < 60; seed++) {
    const match = new Match(newOpening(leviathan, { Size: '7', Siege: String((seed % 2) * 6) }, seed));
    const player = seed < 10 ? 'easy' : 'script';
    for (; match.actor !== NOBODY; match.rollDice()) {
      leviathan.listActions(match.state, list);
      if (random.below(5) > 0) match.play(list.at(random.below(list.length)));
      else for (const action of turnOf(player, match.state)) match.play(action);
    }
    expect(leviathanAi.createBot({ ...match.state, start: null }).evaluate(match.state)).toBe(
      Number(isWon(match.state)),
    );
  }
});

test('the evaluator tells a good start from a hopeless one', () => {
  const chance = ({ state }: Position) => leviathanAi.createBot({ ...state, start: null }).evaluate(state);
  expect(chance(new Position())).toBeGreaterThan(0.8);
  expect(chance(new Position('', { walked: 70 }))).toBeLessThan(0.1);
});
