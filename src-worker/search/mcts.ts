import type { Random } from '../rules/random.ts';
import { CHANCE, NOBODY, type Seat } from '../rules/rules.ts';
import type { Search, SearchProblem, Tally } from './problem.ts';
import { NO_NODE, ROOT, type Tree } from './tree.ts';

const DEFAULT_EXPLORATION = 0.7;
const DEEPEST_PATH = 1024;

/**
 * Monte Carlo tree search with chance nodes, and over information sets when the problem can imagine.
 * A node is one iteration. Once the tree is full it stops growing and goes on refining what it has.
 */
export class Mcts<Position> implements Search {
  readonly #problem: SearchProblem<Position>;
  readonly #root: Position;
  readonly #random: Random;
  readonly #tree: Tree;
  readonly #position: Position;
  readonly #exploration: number;
  readonly #moves: Int32Array;
  /** The children that the current position offers. */
  readonly #choices: Int32Array;
  readonly #path = new Int32Array(DEEPEST_PATH);

  /** Takes over `tree`, forgetting what it held. */
  constructor(problem: SearchProblem<Position>, root: Position, random: Random, tree: Tree) {
    this.#problem = problem;
    this.#root = root;
    this.#random = random;
    this.#tree = tree;
    this.#position = problem.createPosition();
    this.#exploration = problem.exploration ?? DEFAULT_EXPLORATION;
    this.#moves = new Int32Array(problem.maxMoves);
    this.#choices = new Int32Array(problem.maxMoves);
    tree.reset();
    problem.copy(root, this.#position);
    this.#expand(ROOT);
  }

  advance(nodes: number): number {
    for (let done = 0; done < nodes; done++) {
      const depth = this.#select();
      this.#backUp(depth, this.#simulate());
    }
    return nodes;
  }

  tallies(): Tally[] {
    const tree = this.#tree;
    const seat = this.#problem.actor(this.#root);
    const tallies: Tally[] = [];
    for (let child = tree.firstChild[ROOT]; child !== NO_NODE; child = tree.nextSibling[child]) {
      const visits = tree.visits[child];
      const value = visits > 0 ? tree.total[child] / visits : 0.5;
      // Less than one visit, so the value only settles ties.
      const tieBreak = visits > 0 ? (seat === 0 ? value : 1 - value) / 2 : 0;
      tallies.push({ move: tree.move[child], weight: visits + tieBreak, value });
    }
    return tallies;
  }

  /** Plays down the tree to a node that is new or final, and returns the length of the path. */
  #select(): number {
    const problem = this.#problem;
    const position = this.#position;
    const tree = this.#tree;
    if (problem.imagine) problem.imagine(this.#root, this.#random, position);
    else problem.copy(this.#root, position);

    let node = ROOT;
    let depth = 0;
    do {
      const actor = problem.actor(position);
      const count = actor === NOBODY ? 0 : this.#gatherChoices(node);
      if (count === 0) break;
      node = actor === CHANCE ? this.#rarestChoice(count) : this.#bestChoice(count, actor);
      problem.play(position, tree.move[node]);
      this.#path[depth++] = node;
    } while (tree.visits[node] > 0 && depth < DEEPEST_PATH);
    return depth;
  }

  #expand(node: number): void {
    const count = this.#problem.listMoves(this.#position, this.#moves);
    let elder = NO_NODE;
    for (let index = 0; index < count; index++) elder = this.#tree.addChild(node, elder, this.#moves[index]);
  }

  #simulate(): number {
    const problem = this.#problem;
    if (!problem.rollout || problem.actor(this.#position) === NOBODY) return problem.evaluate(this.#position);
    return problem.rollout(this.#position, this.#random);
  }

  #backUp(depth: number, score: number): void {
    const { visits, total } = this.#tree;
    for (let step = 0; step < depth; step++) {
      visits[this.#path[step]]++;
      total[this.#path[step]] += score;
    }
  }

  /** Fills `#choices`, and returns their count: 0 if the tree has no room for them. */
  #gatherChoices(node: number): number {
    const tree = this.#tree;
    const hasRoom = tree.hasRoomFor(this.#moves.length);
    if (this.#problem.imagine && node !== ROOT) return hasRoom ? this.#gatherInThisWorld(node) : 0;
    if (tree.firstChild[node] === NO_NODE && hasRoom) this.#expand(node);
    let count = 0;
    for (let child = tree.firstChild[node]; child !== NO_NODE; child = tree.nextSibling[child]) {
      this.#choices[count++] = child;
    }
    return count;
  }

  #gatherInThisWorld(node: number): number {
    const count = this.#problem.listMoves(this.#position, this.#moves);
    for (let index = 0; index < count; index++) {
      this.#choices[index] = this.#tree.childFor(node, this.#moves[index]);
    }
    return count;
  }

  /** UCB1, with untried moves first, in the order listed. */
  #bestChoice(count: number, seat: Seat): number {
    const { visits, total, offers } = this.#tree;
    let best = NO_NODE;
    let bestBound = -Infinity;
    let offered = 0;
    let urgency = 0;
    for (let index = 0; index < count; index++) {
      const child = this.#choices[index];
      // Without secrets all siblings share this count, so the logarithm is taken once.
      if (++offers[child] !== offered) {
        offered = offers[child];
        urgency = this.#exploration * Math.sqrt(Math.log(offered));
      }
      let bound = Infinity;
      if (visits[child] > 0) {
        const mean = total[child] / visits[child];
        bound = (seat === 0 ? mean : 1 - mean) + urgency / Math.sqrt(visits[child]);
      }
      if (bound > bestBound) {
        bestBound = bound;
        best = child;
      }
    }
    return best;
  }

  /** Dealing a die's faces in rounds gives the same mean as rolling it, with less noise. */
  #rarestChoice(count: number): number {
    const { visits } = this.#tree;
    const start = this.#random.below(count);
    let rarest = this.#choices[start];
    for (let step = 1; step < count; step++) {
      const child = this.#choices[(start + step) % count];
      if (visits[child] < visits[rarest]) rarest = child;
    }
    return rarest;
  }
}
