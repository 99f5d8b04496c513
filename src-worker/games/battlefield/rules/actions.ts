import type { Action } from '#worker/core/game.ts';
import { parseWholeNumber } from '#worker/core/spelling.ts';
import { cellName, type Cell } from './field.ts';

export const END = 0;
export const PLACE = 1;
export const LIFT = 2;
export const MOVE = 3;
export const STRIKE = 4;
export const SHOOT = 5;
export const ENTER = 6;
const WITHDRAW = 7;

const KIND_BITS = 3;
const OPERAND_BITS = 7;

const pack = (kind: number, subject: number, target: Cell): Action =>
  kind | (subject << KIND_BITS) | (target << (KIND_BITS + OPERAND_BITS));

export const kindOf = (action: Action): number => action & ((1 << KIND_BITS) - 1);
/** Who acts: a roster number for PLACE and ENTER, and otherwise the squad's cell. */
export const subjectOf = (action: Action): number => (action >> KIND_BITS) & ((1 << OPERAND_BITS) - 1);
export const targetOf = (action: Action): Cell => action >> (KIND_BITS + OPERAND_BITS);

export const END_HALF: Action = pack(END, 0, 0);
export const place = (rosterNumber: number, cell: Cell): Action => pack(PLACE, rosterNumber, cell);
/** Takes a placed squad back during round zero. It is legal but never listed. */
export const lift = (cell: Cell): Action => pack(LIFT, cell, 0);
export const move = (from: Cell, to: Cell): Action => pack(MOVE, from, to);
export const strike = (cell: Cell): Action => pack(STRIKE, cell, 0);
export const shoot = (from: Cell, to: Cell): Action => pack(SHOOT, from, to);
export const enter = (rosterNumber: number, cell: Cell): Action => pack(ENTER, rosterNumber, cell);
export const withdraw = (cell: Cell): Action => pack(WITHDRAW, cell, 0);

type Operand = 'number' | 'cell';

/** By kind: the verb, then its operands. */
const SPELLINGS: readonly (readonly [string, ...Operand[]])[] = [
  ['end'],
  ['place', 'number', 'cell'],
  ['lift', 'cell'],
  ['move', 'cell', 'cell'],
  ['strike', 'cell'],
  ['shoot', 'cell', 'cell'],
  ['enter', 'number', 'cell'],
  ['withdraw', 'cell'],
];

export function formatAction(action: Action): string {
  const [verb, ...operands] = SPELLINGS[kindOf(action)];
  const values = [subjectOf(action), targetOf(action)];
  const words = operands.map((operand, index) => (operand === 'cell' ? cellName : String)(values[index]));
  return [verb, ...words].join(' ');
}

/** Any two digits pass as a cell, so that one off the field gets a refusal that says so. */
export function parseAction([verb, ...words]: readonly string[]): Action | null {
  const kind = SPELLINGS.findIndex(([spelling]) => spelling === verb);
  if (kind < 0 || words.length !== SPELLINGS[kind].length - 1) return null;
  const values = [0, 0];
  for (const [index, word] of words.entries()) {
    const value = parseWholeNumber(word);
    const fits = SPELLINGS[kind][index + 1] === 'cell' ? word.length === 2 : word.length <= 2;
    if (value === null || !fits) return null;
    values[index] = value;
  }
  return pack(kind, values[0], values[1]);
}
