import { describe, expect, test } from 'vitest';
import { planTurn } from '#worker/ai/planning.ts';
import { Engines } from '#worker/ai/search/engines.ts';
import { ActionList, NOBODY } from '#worker/core/game.ts';
import { Match } from '#worker/core/match.ts';
import { newOpening } from '#worker/core/opening.ts';
import { Random } from '#worker/core/random.ts';
import { leviathanAi } from '#worker/games/leviathan/ai/index.ts';
import { isWon } from '#worker/games/leviathan/rules/goals.ts';
import { leviathan } from '#worker/games/leviathan/rules/index.ts';
import { cloneState, type State } from '#worker/games/leviathan/rules/state.ts';
import { Position } from '../rules/position.ts';

const engines = new Engines();
const NODES = { mcts: 80, minimax: 10 };
const PLAYERS = ['script', 'mcts', 'minimax'] as const;

function turnOf(player: (typeof PLAYERS)[number], state: State) {
  const bot = leviathanAi.createBot({ ...state, start: null });
  const view = cloneState(state);
  if (player === 'script') return bot.script(view, new Random(1));
  return planTurn(bot, view, { engine: player, nodes: NODES[player] }, new Random(1), engines).actions;
}

/** Plays the turn through the notation, so that an illegal action throws. */
function played(player: (typeof PLAYERS)[number], game: Position) {
  for (const action of turnOf(player, game.state)) game.play(leviathan.formatAction(game.state, action));
  return game;
}

describe.each(PLAYERS)('%s', (player) => {
  const economy = 'amplifier e7, generator e6 d7 f7, factory e8';

  test('puts up five cryo chambers in one turn, each with the last one’s build', () => {
    const game = new Position('', { energy: 10, materials: 15 });
    expect(played(player, game).state.ending).toBe('cryo');
  });

  test('adds a third gun and amplifies all three for 25 hits', () => {
    const game = new Position('gun d2 f2, amplifier e2', { walked: 5, energy: 12 });
    expect(played(player, game).state.ending).toBe('slain');
  });

  test('builds a gun and kills the cub that would blow up the base', () => {
    const game = played(player, new Position(`${economy}, cub e3`, { walked: 6 }));
    expect([game.state.ending, game.at('e5')]).toEqual([null, 'base']);
  });

  test('does not leave the base to a hive', () => {
    const game = played(player, new Position(`${economy}, hive e3`, { walked: 6, materials: 2 }));
    expect(game.state.ending).toBeNull();
  });

  test('blocks the Leviathan one step short of the base', () => {
    const game = new Position('', { base: 'e1', walked: 2 });
    expect(played(player, game).state.ending).toBeNull();
  });

  test('wins a whole game with legal actions', () => {
    const match = new Match(newOpening(leviathan, { Size: '9' }, 5));
    for (; match.actor !== NOBODY; match.rollDice()) {
      for (const action of turnOf(player, match.state)) match.play(action);
    }
    expect(match.outcome?.winner).toBe(0);
  });
});

test('the script takes over legally from any point of a random game', () => {
  const random = new Random(3);
  const list = new ActionList();
  for (let seed = 0; seed < 60; seed++) {
    const match = new Match(newOpening(leviathan, { Size: '7', Siege: String((seed % 2) * 6) }, seed));
    for (; match.actor !== NOBODY; match.rollDice()) {
      leviathan.listActions(match.state, list);
      if (random.below(5) > 0) match.play(list.at(random.below(list.length)));
      else for (const action of turnOf('script', match.state)) match.play(action);
    }
    expect(leviathanAi.createBot({ ...match.state, start: null }).evaluate(match.state)).toBe(
      Number(isWon(match.state)),
    );
  }
});

test('the evaluator tells a good start from a hopeless one', () => {
  const chance = ({ state }: Position) => leviathanAi.createBot({ ...state, start: null }).evaluate(state);
  expect(chance(new Position())).toBeGreaterThan(0.9);
  expect(chance(new Position('', { walked: 70 }))).toBeLessThan(0.1);
});
