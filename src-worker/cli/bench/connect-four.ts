import type { SearchProblem } from '#worker/ai/search/problem.ts';
import { NOBODY } from '#worker/core/game.ts';

const COLUMNS = 7;
const ROWS = 6;
const CELLS = COLUMNS * ROWS;

// A board is each seat's discs as one bit mask a line, so a drop tests four masks instead of walking cells.
const DIAGONALS = COLUMNS + ROWS - 1;
const LINES = COLUMNS + ROWS + 2 * DIAGONALS;
const HEIGHTS = 2 * LINES;
const DROPPED = HEIGHTS + COLUMNS;
const WINNER = DROPPED + 1;
const SIZE = WINNER + 1;

/** Adds a disc to one line's mask, and tells whether that line now has four in a row. */
function mark(board: Uint8Array, line: number, place: number): number {
  const discs = (board[line] |= 1 << place);
  const pairs = discs & (discs >> 1);
  return pairs & (pairs >> 2);
}

function drop(board: Uint8Array, column: number): void {
  const seat = board[DROPPED]++ & 1;
  const row = board[HEIGHTS + column]++;
  const lines = seat * LINES;
  const fours =
    mark(board, lines + column, row) |
    mark(board, lines + COLUMNS + row, column) |
    mark(board, lines + COLUMNS + ROWS + column + row, column) |
    mark(board, lines + COLUMNS + ROWS + DIAGONALS + column - row + ROWS - 1, column);
  if (fours !== 0) board[WINNER] = seat + 1;
}

function isOver(board: Uint8Array): boolean {
  return board[WINNER] !== 0 || board[DROPPED] === CELLS;
}

function score(board: Uint8Array): number {
  return board[WINNER] === 0 ? 0.5 : 2 - board[WINNER];
}

/** The benchmark's fixture. Both searches play by these same rules, and only `growth` uses `rollout`. */
export const connectFour: SearchProblem<Uint8Array> = {
  maxMoves: COLUMNS,
  createPosition: () => new Uint8Array(SIZE),
  copy: (from, to) => to.set(from),
  actor: (board) => (isOver(board) ? NOBODY : board[DROPPED] & 1),
  listMoves(board, out) {
    let count = 0;
    for (let column = 0; column < COLUMNS; column++)
      if (board[HEIGHTS + column] < ROWS) out[count++] = column;
    return count;
  },
  play: drop,
  evaluate: score,
  rollout(board, random) {
    while (!isOver(board)) {
      const column = random.below(COLUMNS);
      if (board[HEIGHTS + column] < ROWS) drop(board, column);
    }
    return score(board);
  },
};
