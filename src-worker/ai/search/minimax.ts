import { CHANCE, NOBODY } from '#worker/core/game.ts';
import type { Random } from '#worker/core/random.ts';
import type { Move, Tally } from '#worker/protocol/search.ts';
import { Frame } from './frame.ts';
import type { Search, SearchProblem } from './problem.ts';
import { NO_SLOT, type Transpositions } from './transpositions.ts';

const DEFAULT_MAX_DEPTH = 64;
/** The depth stored for a position whose every line was followed to its end. */
const SOLVED = 255;
const IMAGINED_WORLDS = 8;

/**
 * Alpha-beta with iterative deepening and a transposition table; expectimax where there is chance.
 * A node is one position reached. The stack is explicit so that the search can pause at any node.
 * With secrets, each of the root's moves leads to a chance node over the same few imagined worlds.
 */
export class Minimax<Position> implements Search {
  readonly #problem: SearchProblem<Position>;
  readonly #table: Transpositions;
  readonly #worlds: Position[] = [];
  readonly #frames: Frame<Position>[] = [];
  readonly #root: Frame<Position>;
  /** The latest value of each root move, in the order listed: exact for the best, a bound for the rest. */
  readonly #rootValues = new Map<Move, number>();
  #ply = 0;
  #horizons = 0;
  #finished = false;

  /** Takes over `table`, forgetting what it held. */
  constructor(problem: SearchProblem<Position>, root: Position, random: Random, table: Transpositions) {
    this.#problem = problem;
    this.#table = table;
    table.clear();
    while (problem.imagine && this.#worlds.length < IMAGINED_WORLDS) {
      const world = problem.createPosition();
      problem.imagine(root, random, world);
      this.#worlds.push(world);
    }
    this.#root = this.#frameAt(0);
    problem.copy(root, this.#root.position);
    this.#root.count = problem.listMoves(this.#root.position, this.#root.moves);
    for (const move of this.#root.moves.subarray(0, this.#root.count)) this.#rootValues.set(move, 0.5);
    this.#deepen();
  }

  advance(nodes: number): number {
    let done = 0;
    for (; done < nodes && !this.#finished; done++) this.#tryNextMove();
    return done;
  }

  tallies(): Tally[] {
    const best = this.#root.bestMove;
    return [...this.#rootValues].map(([move, value]) => ({ move, value, weight: move === best ? 1 : 0 }));
  }

  #deepen(): void {
    const root = this.#root;
    if (root.depth > 0) root.tryFirst(root.bestMove);
    root.open(this.#problem.actor(root.position), root.count);
    root.depth++;
    root.horizonsBefore = this.#horizons;
  }

  #frameAt(ply: number): Frame<Position> {
    const problem = this.#problem;
    return (this.#frames[ply] ??= new Frame(problem.createPosition(), problem.maxMoves));
  }

  #tryNextMove(): void {
    const problem = this.#problem;
    const parent = this.#frames[this.#ply];
    const child = this.#frameAt(this.#ply + 1);
    const imagining = this.#worlds.length > 0;
    child.alpha = parent.childAlpha;
    child.beta = parent.childBeta;

    if (imagining && this.#ply === 0) {
      child.depth = parent.depth;
      child.open(CHANCE, this.#worlds.length);
      this.#ply++;
      return;
    }
    const entersWorld = imagining && this.#ply === 1;
    const mover = entersWorld ? this.#root : parent;
    problem.copy(entersWorld ? this.#worlds[parent.next] : parent.position, child.position);
    problem.play(child.position, mover.moves[mover.next]);
    child.depth = parent.depth - 1;
    this.#visit(child);
  }

  /** Reports the value of `frame` if it is known at once, and otherwise makes it the top of the stack. */
  #visit(frame: Frame<Position>): void {
    const problem = this.#problem;
    const table = this.#table;
    const actor = problem.actor(frame.position);
    if (actor === NOBODY || frame.depth === 0) {
      if (actor !== NOBODY) this.#horizons++;
      return this.#report(problem.evaluate(frame.position));
    }

    let slot = NO_SLOT;
    if (problem.hash) {
      frame.key = problem.hash(frame.position);
      slot = table.find(frame.key);
    }
    if (slot !== NO_SLOT && table.depth[slot] >= frame.depth) {
      const lower = table.lower[slot];
      const upper = table.upper[slot];
      if (lower === upper || lower >= frame.beta || upper <= frame.alpha) {
        if (table.depth[slot] !== SOLVED) this.#horizons++;
        return this.#report(upper <= frame.alpha ? upper : lower);
      }
    }

    frame.open(actor, problem.listMoves(frame.position, frame.moves));
    frame.horizonsBefore = this.#horizons;
    if (slot !== NO_SLOT) frame.tryFirst(table.move[slot]);
    this.#ply++;
  }

  /** Hands a child's value to the top frame, and pops every frame that this settles. */
  #report(value: number): void {
    for (; this.#ply > 0; this.#ply--) {
      const frame = this.#frames[this.#ply];
      frame.accept(value);
      if (!frame.isSettled) return;
      value = frame.value;
      const overWorlds = this.#worlds.length > 0 && this.#ply === 1;
      if (this.#problem.hash && !overWorlds) this.#remember(frame);
    }
    const root = this.#root;
    this.#rootValues.set(root.moves[root.next], value);
    root.accept(value);
    if (!root.isSettled) return;

    const decided = root.value <= 0 || root.value >= 1;
    const exhausted = root.horizonsBefore === this.#horizons;
    this.#finished = decided || exhausted || root.depth >= (this.#problem.maxDepth ?? DEFAULT_MAX_DEPTH);
    if (!this.#finished) this.#deepen();
  }

  #remember(frame: Frame<Position>): void {
    const { value } = frame;
    const depth = frame.horizonsBefore === this.#horizons ? SOLVED : frame.depth;
    const lower = value > frame.alpha ? value : 0;
    const upper = value < frame.beta ? value : 1;
    this.#table.store(frame.key, depth, lower, upper, frame.bestMove);
  }
}
