import type { SearchProblem } from '#worker/ai/search/problem.ts';
import { CHANCE, NOBODY } from '#worker/core/game.ts';
import { deriveSeed, type Random } from '#worker/core/random.ts';

const LINES = [0o7, 0o70, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
const hasLine = (marks: number) => LINES.some((line) => (marks & line) === line);

/** Each seat's marks as nine bits, then the seat to move. */
export const noughtsAndCrosses: SearchProblem<Int32Array> = {
  maxMoves: 9,
  createPosition: () => new Int32Array(3),
  copy: (from, to) => to.set(from),
  actor: ([crosses, noughts, seat]) =>
    hasLine(crosses) || hasLine(noughts) || (crosses | noughts) === 0o777 ? NOBODY : seat,
  listMoves([crosses, noughts], out) {
    let count = 0;
    for (let cell = 0; cell < 9; cell++) if (!((crosses | noughts) & (1 << cell))) out[count++] = cell;
    return count;
  },
  play(board, cell) {
    board[board[2]] |= 1 << cell;
    board[2] ^= 1;
  },
  evaluate: ([crosses, noughts]) => (hasLine(crosses) ? 1 : hasLine(noughts) ? 0 : 0.5),
  hash: ([crosses, noughts]) => crosses * 512 + noughts,
  rollout(board, random) {
    while (this.actor(board) !== NOBODY) this.play(board, random.pick(movesOf(this, board)));
    return this.evaluate(board);
  },
};

export function movesOf<Position>(problem: SearchProblem<Position>, position: Position) {
  const moves = new Int32Array(problem.maxMoves);
  return [...moves.subarray(0, problem.listMoves(position, moves))];
}

export function after<Position>(problem: SearchProblem<Position>, position: Position, move: number) {
  const next = problem.createPosition();
  problem.copy(position, next);
  problem.play(next, move);
  return next;
}

/** A position is its level and one of a few spots, so lines transpose. Seats and dice act in no fixed order. */
export function randomGame(seed: number, levels: number): SearchProblem<Int32Array> {
  const noise = ([level, spot]: Int32Array, salt: number) => deriveSeed(seed, (level * 16 + spot) * 8 + salt);
  return {
    maxMoves: 4,
    createPosition: () => new Int32Array(2),
    copy: (from, to) => to.set(from),
    actor: (at) => (at[0] === levels ? NOBODY : at[0] === 0 ? seed % 2 : [0, 1, CHANCE][noise(at, 4) % 3]),
    listMoves(at, out) {
      out.set([0, 1, 2, 3]);
      return 2 + (noise(at, 5) % 3);
    },
    play(at, move) {
      at.set([at[0] + 1, noise(at, move) % 16]);
    },
    evaluate: (at) => (1 + (noise(at, 6) % 999)) / 1001,
    hash: ([level, spot]) => level * 16 + spot,
  };
}

export function plainMinimax<Position>(
  problem: SearchProblem<Position>,
  at: Position,
  depth = Infinity,
): number {
  const actor = problem.actor(at);
  if (actor === NOBODY || depth === 0) return problem.evaluate(at);
  const values = movesOf(problem, at).map((move) =>
    plainMinimax(problem, after(problem, at, move), depth - 1),
  );
  if (actor === CHANCE) return values.reduce((sum, value) => sum + value) / values.length;
  return actor === 0 ? Math.max(...values) : Math.min(...values);
}

export const SAFE = 0;
export const GAMBLE = 1;

/** Seat 0 takes 0.6 for sure, or gambles on a hidden card that wins with probability `odds`. */
export function hiddenCard(odds: number): SearchProblem<{ choice: number; winning: boolean }> {
  return {
    maxMoves: 2,
    createPosition: () => ({ choice: -1, winning: true }),
    copy: (from, to) => void Object.assign(to, from),
    actor: ({ choice }) => (choice < 0 ? 0 : NOBODY),
    listMoves: (_, out) => (out.set([SAFE, GAMBLE]), 2),
    play: (position, move) => void (position.choice = move),
    evaluate: ({ choice, winning }) => (choice === GAMBLE ? Number(winning) : 0.6),
    imagine: (view, random: Random, world) =>
      void Object.assign(world, view, { winning: random.fraction() < odds }),
  };
}

export const EDGE = 0.001;

/** Luck all but decides the score, and move 1 adds a little to it. */
export const slightEdge: SearchProblem<{ choice: number; luck: number }> = {
  maxMoves: 2,
  createPosition: () => ({ choice: -1, luck: 0 }),
  copy: (from, to) => void Object.assign(to, from),
  actor: ({ choice }) => (choice < 0 ? 0 : NOBODY),
  listMoves: (_, out) => (out.set([0, 1]), 2),
  play: (position, move) => void (position.choice = move),
  evaluate: ({ choice, luck }) => 0.9 * luck + choice * EDGE,
  imagine: (view, random, world) => void Object.assign(world, view, { luck: random.fraction() }),
};

/** Pick 0 or 1, then one of two unseen cards out of 0–4. The score is the sum in fifths. */
export const shiftingHand: SearchProblem<{ picks: number; sum: number; hand: number[] }> = {
  maxMoves: 2,
  exploration: 0.2,
  createPosition: () => ({ picks: 0, sum: 0, hand: [] }),
  copy: (from, to) => void Object.assign(to, from),
  actor: ({ picks }) => (picks < 2 ? 0 : NOBODY),
  listMoves: ({ picks, hand }, out) => (out.set(picks === 0 ? [0, 1] : hand), 2),
  play(position, move) {
    position.picks++;
    position.sum += move;
  },
  evaluate: ({ sum }) => sum / 5,
  imagine: (view, random, world) =>
    void Object.assign(world, view, { hand: random.shuffle([0, 1, 2, 3, 4]).slice(0, 2) }),
};
