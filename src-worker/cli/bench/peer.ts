import type { Game as PeerGame } from 'boardgame.io';
import { createRequire } from 'node:module';
import type { BenchResult } from '#worker/ai/definition.ts';
import { Engines } from '#worker/ai/search/engines.ts';
import type { SearchProblem } from '#worker/ai/search/problem.ts';
import { NOBODY } from '#worker/core/game.ts';
import { Random } from '#worker/core/random.ts';
import { figure, medianOf, SEED } from './measure.ts';

const ITERATIONS = 1000;
const ROUNDS = 3;
const ROUND_MILLISECONDS = 1000;

/** A typed array, which the peer copies in the cheapest way. */
type Sliceable<Position> = { slice(): Position };

type Peer = typeof import('boardgame.io/ai') & typeof import('boardgame.io/internal');

/** Null where boardgame.io, a development dependency, is not installed. */
function loadPeer(): Peer | null {
  // Outside production it checks every state for serialisability, which would flatter us.
  process.env.NODE_ENV = 'production';
  try {
    const require = createRequire(import.meta.url);
    return { ...require('boardgame.io/ai'), ...require('boardgame.io/internal') } as Peer;
  } catch {
    return null;
  }
}

/** A class instance, which the peer's Immer passes through rather than wrapping in proxies. */
class Held<Position> {
  readonly position: Position;

  constructor(position: Position) {
    this.position = position;
  }
}

/** The peer gets our own rules, one copy a move as its immutable states need, and no undo log. */
function wrapForPeer<Position extends Sliceable<Position>>(
  problem: SearchProblem<Position>,
): Required<Pick<PeerGame<{ held: Held<Position> }>, 'ai'>> & PeerGame<{ held: Held<Position> }> {
  const moves = new Int32Array(problem.maxMoves);
  return {
    disableUndo: true,
    setup: () => ({ held: new Held(problem.createPosition()) }),
    moves: {
      play({ G, ctx, events }, move: number) {
        const next = G.held.position.slice();
        problem.play(next, move);
        const actor = problem.actor(next);
        if (actor !== NOBODY && String(actor) !== ctx.currentPlayer) events.endTurn();
        return { held: new Held(next) };
      },
    },
    endIf({ G }) {
      if (problem.actor(G.held.position) !== NOBODY) return undefined;
      const score = problem.evaluate(G.held.position);
      return score === 0.5 ? { draw: true } : { winner: String(1 - score) };
    },
    ai: {
      enumerate: (G) =>
        Array.from(moves.subarray(0, problem.listMoves(G.held.position, moves)), (move) => ({
          move: 'play',
          args: [move],
        })),
    },
  };
}

/** Plays out as the peer does, by listing the moves and drawing one, whatever short cut the problem has. */
function withListedPlayouts<Position>(problem: SearchProblem<Position>): SearchProblem<Position> {
  const moves = new Int32Array(problem.maxMoves);
  return {
    ...problem,
    rollout(position, random) {
      while (problem.actor(position) !== NOBODY) {
        problem.play(position, moves[random.below(problem.listMoves(position, moves))]);
      }
      return problem.evaluate(position);
    },
  };
}

type Searcher = (iterations: number) => unknown;

function peerSearcher<Position extends Sliceable<Position>>(
  peer: Peer,
  problem: SearchProblem<Position>,
): Searcher {
  const game = wrapForPeer(problem);
  return (iterations) => {
    const options = { game, enumerate: game.ai.enumerate, seed: SEED, iterations, playoutDepth: Infinity };
    return new peer.MCTSBot(options).play(peer.InitializeGame({ game, numPlayers: 2 }), '0');
  };
}

/** Over at least one whole search. */
async function iterationsPerSecond(search: Searcher): Promise<number> {
  const started = performance.now();
  let searches = 0;
  for (; performance.now() - started < ROUND_MILLISECONDS; searches++) await search(ITERATIONS);
  return (1000 * searches * ITERATIONS) / (performance.now() - started);
}

/**
 * 1,000-iteration searches from the opening with full random playouts: our MCTS against boardgame.io's. The two
 * take turns, so that a machine whose speed drifts favours neither, and the round with the median ratio counts.
 */
export async function raceThePeer<Position extends Sliceable<Position>>(
  name: string,
  problem: SearchProblem<Position>,
): Promise<BenchResult> {
  const engines = new Engines();
  const random = new Random(SEED);
  const root = problem.createPosition();
  const listed = withListedPlayouts(problem);
  const ours: Searcher = (iterations) => engines.start('mcts', listed, root, random).advance(iterations);
  const peer = loadPeer();
  const theirs = peer && peerSearcher(peer, problem);
  // A round that does not count warms both up.
  await iterationsPerSecond(ours);
  if (theirs) await iterationsPerSecond(theirs);

  const rounds: BenchResult[] = [];
  while (rounds.length < ROUNDS) {
    const rate = await iterationsPerSecond(ours);
    const baseline = theirs && (await iterationsPerSecond(theirs));
    rounds.push(figure(`${name}-vs-boardgame-io`, rate, 'iterations/s', baseline));
  }
  return medianOf(rounds);
}
