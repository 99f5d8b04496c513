import type { Action } from '#worker/core/game.ts';
import { parseWholeNumber } from '#worker/core/spelling.ts';
import { CONCEDE, kindOf, pack, subjectOf, targetOf } from './actions.ts';
import { cellName } from './field.ts';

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

const CONCEDE_VERB = 'concede';

export function formatAction(action: Action): string {
  if (action === CONCEDE) return CONCEDE_VERB;
  const [verb, ...operands] = SPELLINGS[kindOf(action)];
  const values = [subjectOf(action), targetOf(action)];
  const words = operands.map((operand, index) => (operand === 'cell' ? cellName : String)(values[index]));
  return [verb, ...words].join(' ');
}

/** Any two digits pass as a cell, so that one off the field gets a refusal that says so. */
export function parseAction([verb, ...words]: readonly string[]): Action | null {
  if (verb === CONCEDE_VERB) return words.length === 0 ? CONCEDE : null;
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
