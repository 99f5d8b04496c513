import type { Seat } from '#worker/core/game.ts';
import type { Random } from '#worker/core/random.ts';
import type { Move, Tally } from '#worker/protocol/search.ts';

/**
 * What an engine searches. It is zero-sum for seats 0 and 1, or solo for seat 0, and a seat may move many
 * times in a row. Only `createPosition` may allocate: the rest run at every node.
 */
export interface SearchProblem<Position = unknown> {
  /** The most that `listMoves` ever returns. */
  readonly maxMoves: number;
  /** MCTS's exploration constant. Lower it when values cluster, as evaluations do. The default is 0.7. */
  readonly exploration?: number;
  /**
   * For noisy rollouts that play each position's first move. Below the root, MCTS then takes up one more of a
   * node's moves for each this many visits, or its value would sink under moves that nobody would play.
   */
  readonly visitsAMove?: number;
  /** If set, MCTS stops once its choice is all but sure to be within this of the best move's value. */
  readonly stopTolerance?: number;
  /** Alpha-beta deepens no further than this many moves, chance included. The default is 64. */
  readonly maxDepth?: number;

  createPosition(): Position;
  copy(from: Position, to: Position): void;
  /** A seat, CHANCE, or NOBODY where the search must stop: the game's end, or the problem's own horizon. */
  actor(position: Position): Seat;
  /**
   * Writes at least one move from `out[0]` on, and returns the count. The most promising come first: they are
   * searched first, and the first is played when there is no time. CHANCE's moves are equally likely.
   * The same position always gives the same list.
   */
  listMoves(position: Position, out: Int32Array): number;
  play(position: Position, move: Move): void;
  /** Seat 0's expected score in [0, 1], exact when the game is over. It may be asked at any position. */
  evaluate(position: Position): number;

  /** MCTS scores a new leaf with this if present, else with `evaluate`. It may change `position`. */
  rollout?(position: Position, random: Random): number;
  /** A key of up to 53 bits, covering all that affects play. Gives alpha-beta a transposition table. */
  hash?(position: Position): number;
  /**
   * For a root that is a view: fills `world` with a full position that fits it. MCTS imagines a world for each
   * iteration, and alpha-beta averages over several. The root's moves are listed from the view itself.
   */
  imagine?(view: Position, random: Random, world: Position): void;
}

/** A search that can pause at any node, so that a worker stays free to answer and a budget is exact. */
export interface Search {
  /** Searches up to `nodes` more, and returns how many it took. Fewer means that nothing is left to learn. */
  advance(nodes: number): number;
  /** One for each of the root's moves, in the order listed. */
  tallies(): Tally[];
}
