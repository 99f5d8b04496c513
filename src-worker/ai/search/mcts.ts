import { CHANCE, NOBODY, type Seat } from '#worker/core/game.ts';
import { deriveSeed, Random } from '#worker/core/random.ts';
import type { Tally } from '#worker/protocol/search.ts';
import { EarlyStop } from './early-stop.ts';
import type { Search, SearchProblem } from './problem.ts';
import { ROOT, type Tree } from './tree.ts';

const DEFAULT_EXPLORATION = 0.7;
const DEEPEST_PATH = 1024;
/** The root is nobody's child, so its index can mean "no child". */
const NO_CHILD = ROOT;

/** Nearly every node has few visits, and a root or a logarithm costs as much as the rest of a step down the tree. */
const TABLED = 4096;
const ROOTS = Float64Array.from({ length: TABLED }, (_, count) => Math.sqrt(count));
const ROOTS_OF_LOGS = Float64Array.from({ length: TABLED }, (_, count) => Math.sqrt(Math.log(count)));

const rootOf = (count: number): number => (count < TABLED ? ROOTS[count] : Math.sqrt(count));
const rootOfLog = (count: number): number =>
  count < TABLED ? ROOTS_OF_LOGS[count] : Math.sqrt(Math.log(count));

/** UCB1, for a child that has been visited. `total` is seat 0's, so seat 1 takes its mean from 1. */
const boundOf = (total: number, visits: number, seat: Seat, urgency: number): number =>
  seat + (1 - 2 * seat) * (total / visits) + urgency / rootOf(visits);

/**
 * Monte Carlo tree search with chance nodes, and over information sets when the problem can imagine.
 * A node is one iteration. Once the tree is full it stops growing and goes on refining what it has.
 */
export class Mcts<Position> implements Search {
  readonly #problem: SearchProblem<Position>;
  readonly #root: Position;
  readonly #random: Random;
  readonly #worldSeed: number;
  readonly #tree: Tree;
  readonly #position: Position;
  readonly #exploration: number;
  readonly #visitsAMove: number;
  readonly #moves: Int32Array;
  readonly #earlyStop: EarlyStop | undefined;
  readonly #path = new Int32Array(DEEPEST_PATH);

  /** Takes over `tree`, forgetting what it held. */
  constructor(problem: SearchProblem<Position>, root: Position, random: Random, tree: Tree) {
    this.#problem = problem;
    this.#root = root;
    this.#worldSeed = problem.imagine ? random.seed() : 0;
    this.#random = problem.imagine ? new Random(this.#worldSeed) : random;
    this.#tree = tree;
    this.#position = problem.createPosition();
    this.#exploration = problem.exploration ?? DEFAULT_EXPLORATION;
    this.#visitsAMove = problem.visitsAMove ?? 0;
    this.#moves = new Int32Array(problem.maxMoves);
    tree.reset();
    tree.visits[ROOT] = 1;
    problem.copy(root, this.#position);
    tree.expand(ROOT, this.#moves, problem.listMoves(this.#position, this.#moves));
    this.#earlyStop = problem.stopTolerance
      ? new EarlyStop(tree.childCount[ROOT], problem.actor(root), problem.stopTolerance)
      : undefined;
  }

  advance(nodes: number): number {
    for (let done = 0; done < nodes; done++) {
      if (this.#earlyStop?.isDecided) return done;
      const depth = this.#select();
      const score = this.#simulate();
      this.#backUp(depth, score);
      this.#earlyStop?.record(this.#path[0] - this.#tree.firstChild[ROOT], score);
    }
    return nodes;
  }

  tallies(): Tally[] {
    const tree = this.#tree;
    const seat = this.#problem.actor(this.#root);
    return Array.from({ length: tree.childCount[ROOT] }, (_, rank) => {
      const child = tree.firstChild[ROOT] + rank;
      const visits = tree.visits[child];
      const value = visits > 0 ? tree.total[child] / visits : 0.5;
      // Less than one visit, so the value only settles ties.
      const tieBreak = visits > 0 ? (seat === 0 ? value : 1 - value) / 2 : 0;
      return { move: tree.move[child], weight: visits + tieBreak, value };
    });
  }

  /** Plays down the tree to a leaf or to the end, and returns the length of the path. */
  #select(): number {
    const problem = this.#problem;
    const position = this.#position;
    const tree = this.#tree;
    let node = this.#childOf(ROOT, problem.actor(this.#root));
    if (problem.imagine) {
      // The root's moves all meet the same series of worlds, so that luck does not decide between them.
      this.#random.restart(deriveSeed(this.#worldSeed, tree.visits[node]));
      problem.imagine(this.#root, this.#random, position);
    } else problem.copy(this.#root, position);

    let depth = 0;
    while (node !== NO_CHILD) {
      problem.play(position, tree.move[node]);
      this.#path[depth++] = node;
      if (tree.visits[node] <= this.#visitsAMove || depth === DEEPEST_PATH) break;
      const actor = problem.actor(position);
      if (actor === NOBODY) break;
      node = problem.imagine ? this.#childInThisWorld(node, actor) : this.#childOf(node, actor);
    }
    return depth;
  }

  #simulate(): number {
    const problem = this.#problem;
    if (!problem.rollout || problem.actor(this.#position) === NOBODY) return problem.evaluate(this.#position);
    return problem.rollout(this.#position, this.#random);
  }

  #backUp(depth: number, score: number): void {
    const { visits, total } = this.#tree;
    visits[ROOT]++;
    for (let step = 0; step < depth; step++) {
      visits[this.#path[step]]++;
      total[this.#path[step]] += score;
    }
  }

  /** The child to follow, untried ones first in the order listed, or NO_CHILD if the tree has no room for any. */
  #childOf(node: number, actor: Seat): number {
    const tree = this.#tree;
    if (tree.childCount[node] === 0) {
      if (!tree.hasRoomFor(this.#moves.length)) return NO_CHILD;
      tree.expand(node, this.#moves, this.#problem.listMoves(this.#position, this.#moves));
    }
    const { visits, total } = tree;
    const first = tree.firstChild[node];
    const count = tree.childCount[node];
    if (actor === CHANCE) return this.#rarestChild(first, count);

    const urgency = this.#exploration * rootOfLog(visits[node]);
    let best = NO_CHILD;
    let highest = -Infinity;
    for (let child = first, end = first + this.#breadthOf(node, count); child < end; child++) {
      if (visits[child] === 0) return child;
      const bound = boundOf(total[child], visits[child], actor, urgency);
      if (bound <= highest) continue;
      highest = bound;
      best = child;
    }
    return best;
  }

  /** The same among the moves that this world offers, each explored by how often it has been offered. */
  #childInThisWorld(node: number, actor: Seat): number {
    const tree = this.#tree;
    const moves = this.#moves;
    const count = this.#problem.listMoves(this.#position, moves);
    if (!tree.hasRoomFor(tree.childCount[node] + count)) return NO_CHILD;
    if (actor === CHANCE) {
      const rank = tree.rankOf(node, moves[this.#random.below(count)]);
      return tree.firstChild[node] + rank;
    }

    let bestRank = 0;
    let highest = -Infinity;
    for (let index = 0, end = this.#breadthOf(node, count); index < end; index++) {
      const rank = tree.rankOf(node, moves[index]);
      const child = tree.firstChild[node] + rank;
      const urgency = this.#exploration * rootOfLog(++tree.offers[child]);
      const visits = tree.visits[child];
      const bound = visits === 0 ? Infinity : boundOf(tree.total[child], visits, actor, urgency);
      if (bound <= highest) continue;
      highest = bound;
      bestRank = rank;
    }
    return tree.firstChild[node] + bestRank;
  }

  /** How many of the node's `count` moves are open to choice by now. */
  #breadthOf(node: number, count: number): number {
    if (this.#visitsAMove === 0 || node === ROOT) return count;
    return Math.min(count, 1 + Math.floor(this.#tree.visits[node] / this.#visitsAMove));
  }

  /** Dealing a die's faces in rounds gives the same mean as rolling it, with less noise. */
  #rarestChild(first: number, count: number): number {
    const { visits } = this.#tree;
    const start = this.#random.below(count);
    let rarest = first + start;
    for (let step = 1; step < count; step++) {
      const child = first + ((start + step) % count);
      if (visits[child] < visits[rarest]) rarest = child;
    }
    return rarest;
  }
}
