import { NOBODY, type Seat } from '#worker/core/game.ts';
import { Random } from '#worker/core/random.ts';
import type { Draft, Move } from '#worker/protocol/search.ts';
import { complete } from '../budget.ts';
import type { SearchProblem } from '../search/problem.ts';
import type { Drafter } from './drafter.ts';
import { SCRIPTED, USUAL, type Care, type Foresight } from './model.ts';

/** A result that is only foreseen is this much less sure for each turn away, so the nearest win is taken. */
const DOUBT_A_TURN = 0.0005;

/** A position that the search has reached, and what the way there has settled of its value. */
export interface Line<Position> {
  readonly position: Position;
  /** Turns played since the root. */
  depth: number;
  /** Of the position alone, or NaN until it is needed. */
  value: number;
  settled: number;
  unsettled: number;
  /** Of the world's noise, and of the mutations in the turns played on. */
  seed: number;
}

/**
 * Which of several whole turns is best, as a problem for either engine. A move at the root picks one of the drafts.
 * Every later move plays a turn in one of the strategies, and the enemy's first may also be one of `replies`, whose
 * moves are the negative numbers.
 */
export class Comparison<Position> implements SearchProblem<Line<Position>> {
  readonly maxMoves: number;
  readonly exploration: number;
  readonly visitsAMove: number | undefined;
  readonly stopTolerance: number | undefined;
  readonly maxDepth: number;
  readonly imagine: SearchProblem<Line<Position>>['imagine'];
  readonly hash: SearchProblem<Line<Position>>['hash'];
  /** What each draft leads to. Empty where that depends on the world. */
  readonly outcomes: readonly Position[];
  replies: readonly Draft[] = [];
  readonly #drafter: Drafter<Position>;
  readonly #root: Position;
  readonly #drafts: readonly Draft[];
  readonly #foresight: Foresight;
  readonly #leaf: Line<Position>;
  readonly #random = new Random(0);

  constructor(
    drafter: Drafter<Position>,
    root: Position,
    drafts: readonly Draft[],
    foresight: Foresight,
    mostReplies: number,
  ) {
    const { model } = drafter;
    this.#drafter = drafter;
    this.#root = root;
    this.#drafts = drafts;
    this.#foresight = foresight;
    this.#leaf = this.createPosition();
    this.maxMoves = Math.max(drafts.length, model.mostChoices + mostReplies);
    this.exploration = foresight.exploration;
    this.visitsAMove = foresight.visitsAMove;
    this.stopTolerance = foresight.stopTolerance;
    this.maxDepth = foresight.depth;
    this.outcomes = (model.imagine ? [] : drafts).map((draft) => {
      const { position } = this.createPosition();
      drafter.play(position, draft);
      return position;
    });
    const isRandom = model.imagine || model.addNoise || foresight.playOn.some(({ tries }) => tries > 0);
    this.imagine = isRandom ? this.#imagine : undefined;
    const hash = isRandom ? undefined : model.hash?.bind(model);
    this.hash = hash && (({ position, depth, settled }) => hash(position, (settled * 2 ** 30) ^ depth));
  }

  /** A new line stands at the root. */
  createPosition(): Line<Position> {
    const { model } = this.#drafter;
    const position = model.createPosition();
    model.copy(this.#root, position);
    return { position, depth: 0, value: NaN, settled: 0, unsettled: 1, seed: 0 };
  }

  copy(from: Line<Position>, to: Line<Position>): void {
    this.#drafter.model.copy(from.position, to.position);
    to.depth = from.depth;
    to.value = from.value;
    to.settled = from.settled;
    to.unsettled = from.unsettled;
    to.seed = from.seed;
  }

  actor({ position, depth }: Line<Position>): Seat {
    return depth >= this.maxDepth ? NOBODY : this.#drafter.model.actor(position);
  }

  listMoves({ position, depth }: Line<Position>, out: Int32Array): number {
    if (depth === 0) {
      for (let index = 0; index < this.#drafts.length; index++) out[index] = index;
      return this.#drafts.length;
    }
    const count = this.#drafter.model.listStrategies(position, out);
    if (depth > 1) return count;
    const replies = this.replies.length;
    out.copyWithin(replies, 0, count);
    for (let index = 0; index < replies; index++) out[index] = -1 - index;
    return replies + count;
  }

  play(line: Line<Position>, move: Move): void {
    const { model } = this.#drafter;
    const { position } = line;
    if (line.depth > 0) {
      const before = this.#valueToSettle(line);
      if (move < 0) this.#drafter.play(position, this.replies[-1 - move]);
      else model.finish(position, move);
      return this.#pass(line, before);
    }
    if (move > 0) line.settled = (this.#foresight.toll ?? 0) * (2 * model.actor(position) - 1);
    if (model.imagine) this.#drafter.play(position, this.#drafts[move]);
    else model.copy(this.outcomes[move], position);
    this.#random.restart(line.seed);
    model.addNoise?.(position, this.#random);
    line.depth = 1;
  }

  evaluate(line: Line<Position>): number {
    if (this.#foresight.playOn.length === 0) return this.rollout(line);
    this.copy(line, this.#leaf);
    return this.rollout(this.#leaf);
  }

  /** Lines that are played on all stop with the same side to act, so that leaves at different depths compare fairly. */
  rollout(line: Line<Position>): number {
    const { model } = this.#drafter;
    const { playOn } = this.#foresight;
    const turns = playOn.length === 0 ? 0 : playOn.length - ((line.depth - 1) % 2);
    this.#random.restart(line.seed + line.depth);
    for (let turn = 0; turn < turns && model.actor(line.position) !== NOBODY; turn++)
      this.#playTurn(line, playOn[turn] ?? SCRIPTED, turn === turns - 1);

    let value = this.#valueOf(line);
    if (model.actor(line.position) === NOBODY) value += (0.5 - value) * DOUBT_A_TURN * (line.depth - 1);
    return Math.min(1, Math.max(0, line.settled + line.unsettled * value));
  }

  #imagine(root: Line<Position>, random: Random, world: Line<Position>): void {
    this.copy(root, world);
    this.#drafter.model.imagine?.(root.position, random, world.position);
    world.seed = random.seed();
  }

  #playTurn(line: Line<Position>, care: Care, isLast: boolean): void {
    const { model } = this.#drafter;
    const { position } = line;
    const before = this.#valueToSettle(line);
    if (care.width === 0 && care.tries === 0) {
      model.finish(position, USUAL);
      return this.#pass(line, before);
    }
    const seat = model.actor(position);
    const best = complete(this.#drafter.bestTurn(position, USUAL, care, this.#random));
    if (!isLast || best.promise === 1) this.#drafter.play(position, best);
    this.#pass(line, before);
    if (isLast || !model.valueAfter) line.value = seat === 0 ? best.promise : 1 - best.promise;
  }

  #valueOf(line: Line<Position>): number {
    if (Number.isNaN(line.value)) line.value = this.#drafter.model.value(line.position);
    return line.value;
  }

  #valueToSettle(line: Line<Position>): number {
    return this.#foresight.settling > 0 ? this.#valueOf(line) : 0;
  }

  /** Notes a turn played from a position worth `before`. A game that ends with the enemy's reply counts in full. */
  #pass(line: Line<Position>, before: number): void {
    const { settling } = this.#foresight;
    if (line.depth++ > 1 || this.#drafter.model.actor(line.position) !== NOBODY) {
      line.settled += line.unsettled * settling * before;
      line.unsettled *= 1 - settling;
    }
    line.value = NaN;
  }
}
