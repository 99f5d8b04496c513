import { describe, expect, test } from 'vitest';
import { Engines } from '#worker/ai/search/engines.ts';
import { Mcts } from '#worker/ai/search/mcts.ts';
import type { SearchProblem } from '#worker/ai/search/problem.ts';
import { ROOT, Tree } from '#worker/ai/search/tree.ts';
import { NOBODY } from '#worker/core/game.ts';
import { Random } from '#worker/core/random.ts';
import type { EngineName } from '#worker/protocol/search.ts';
import * as fixtures from './fixtures.ts';

const { after, movesOf, noughtsAndCrosses, plainMinimax, randomGame } = fixtures;
const engines = new Engines();

function best<Position>(engine: EngineName, problem: SearchProblem<Position>, root: Position, nodes: number) {
  const random = new Random(1);
  const search = engines.start(engine, problem, root, random);
  search.advance(nodes);
  const tallies = search.tallies();
  const { move } = tallies.reduce((best, other) => (other.weight > best.weight ? other : best));
  return tallies.find((tally) => tally.move === move)!;
}

describe.each(['mcts', 'minimax'] as const)('%s', (engine) => {
  test.each([0, 1])('never loses at noughts and crosses in seat %i, whatever the other does', (seat) => {
    const seen = new Set<number>();
    const explore = (board: Int32Array) => {
      if (seen.has(noughtsAndCrosses.hash!(board))) return;
      seen.add(noughtsAndCrosses.hash!(board));
      const actor = noughtsAndCrosses.actor(board);
      if (actor === NOBODY) return expect(noughtsAndCrosses.evaluate(board)).not.toBe(seat);
      const moves =
        actor === seat
          ? [best(engine, noughtsAndCrosses, board, 5000).move]
          : movesOf(noughtsAndCrosses, board);
      for (const move of moves) explore(after(noughtsAndCrosses, board, move));
    };
    explore(noughtsAndCrosses.createPosition());
    expect(seen.size).toBeGreaterThan(50);
  });

  test('searching in slices gives the same result as searching at once', () => {
    const problem = randomGame(5, 9);
    const tallies = (slices: number[]) => {
      const search = engines.start(engine, problem, problem.createPosition(), new Random(1));
      for (const nodes of slices) search.advance(nodes);
      return search.tallies();
    };
    expect(tallies([1, 2, 97, 0, 200])).toEqual(tallies([300]));
  });

  test('with no time, chooses the first move listed', () => {
    expect(best(engine, noughtsAndCrosses, Int32Array.of(0b1, 0b10, 0), 0).move).toBe(2);
  });

  test('judges a secret by the worlds that it imagines, not by what the root holds', () => {
    const choice = (odds: number) => {
      const problem = fixtures.hiddenCard(odds);
      return best(engine, problem, problem.createPosition(), 2000).move;
    };
    expect(choice(0.15)).toBe(fixtures.SAFE);
    expect(choice(0.95)).toBe(fixtures.GAMBLE);
  });
});

describe('alpha-beta', () => {
  test.each([true, false])('returns plain minimax’s value at every depth (table: %s)', (withTable) => {
    for (let seed = 0; seed < 300; seed++) {
      const game = randomGame(seed, 6);
      const problem = { ...game, maxDepth: 1 + (seed % 7), hash: withTable ? game.hash : undefined };
      const root = problem.createPosition();
      const { move, value } = best('minimax', problem, root, 1e6);
      expect(value).toBeCloseTo(plainMinimax(problem, root, problem.maxDepth), 9);
      expect(value).toBeCloseTo(plainMinimax(problem, after(problem, root, move), problem.maxDepth - 1), 9);
    }
  });

  test('stops once it has solved the game, having visited far fewer than its 549,946 positions', () => {
    const root = noughtsAndCrosses.createPosition();
    expect(engines.start('minimax', noughtsAndCrosses, root, new Random(1)).advance(1e6)).toBeLessThan(
      20_000,
    );
  });
});

describe('MCTS', () => {
  test('closes in on the expectimax value', () => {
    for (let seed = 0; seed < 10; seed++) {
      const problem = randomGame(seed, 3);
      const root = problem.createPosition();
      expect(best('mcts', problem, root, 20_000).value).toBeCloseTo(plainMinimax(problem, root), 1);
    }
  });

  test('shows every move of the root the same worlds, so an edge far below the noise is found', () => {
    for (let seed = 0; seed < 20; seed++) {
      const problem = fixtures.slightEdge;
      const search = engines.start('mcts', problem, problem.createPosition(), new Random(seed));
      search.advance(2);
      const [plain, better] = search.tallies();
      expect(better.value - plain.value).toBeCloseTo(fixtures.EDGE, 9);
    }
  });

  test('learns the best reply although each world offers other moves', () => {
    const problem = fixtures.shiftingHand;
    const { move, value } = best('mcts', problem, problem.createPosition(), 20_000);
    expect(move).toBe(1);
    // The better of two cards out of 0–4 is 3 on average, and move 1 adds 1.
    expect(value).toBeCloseTo(4 / 5, 1);
  });

  test('takes up a node’s moves one at a time, as its visits grow', () => {
    const repliesTriedIn = (visits: number) => {
      const tree = new Tree(100_000);
      const problem = { ...noughtsAndCrosses, visitsAMove: 10, exploration: 1000 };
      new Mcts(problem, problem.createPosition(), new Random(1), tree).advance(9 * visits);
      const corner = tree.firstChild[ROOT];
      const first = tree.firstChild[corner];
      return tree.visits.subarray(first, first + tree.childCount[corner]).filter(Boolean).length;
    };
    expect([9, 15, 25, 35, 200].map(repliesTriedIn)).toEqual([0, 2, 3, 4, 8]);
  });

  test('stops early when the choice is clear, and only then', () => {
    const nodesTaken = (odds: number) => {
      const problem = { ...fixtures.hiddenCard(odds), stopTolerance: 0.001 };
      return engines.start('mcts', problem, problem.createPosition(), new Random(1)).advance(2000);
    };
    expect(nodesTaken(0.99)).toBeLessThan(500);
    expect(nodesTaken(0.6)).toBe(2000);
  });

  test('goes on searching within its memory once the tree is full', () => {
    const tree = new Tree(2000);
    const search = new Mcts(noughtsAndCrosses, Int32Array.of(0b11, 0b11000, 0), new Random(1), tree);
    search.advance(5000);
    expect(tree.bytesInUse).toBeLessThanOrEqual(2000);
    expect(search.tallies()[0]).toMatchObject({ move: 2, value: 1 });
    expect(search.tallies()[0].weight).toBeGreaterThan(4000);
  });
});
