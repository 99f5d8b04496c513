import type { Message } from '#worker/core/phrase.ts';
import { excerpt } from '#worker/core/record-error.ts';
import { foldSpelling } from '#worker/core/spelling.ts';
import { cellAt, COLUMN_LETTERS, NO_CELL, ROWS, type Cell } from '../rules/range/grid.ts';
import { slipWords } from './words.ts';

export type Alphabet = 'latin' | 'cyrillic';

export const LETTERS: Readonly<Record<Alphabet, string>> = {
  latin: COLUMN_LETTERS,
  cyrillic: 'АБВГДЕЖЗИКЛМНОП',
};

/** The columns as they are spelt out over a radio. */
const CALL_WORDS: Readonly<Record<Alphabet, string[]>> = {
  latin: 'alpha bravo charlie delta echo foxtrot golf hotel india juliet kilo lima mike november oscar'.split(
    ' ',
  ),
  cyrillic:
    'анна борис василий григорий дмитрий елена женя зинаида иван константин леонид михаил николай ольга павел'.split(
      ' ',
    ),
};

/** Why typed text could not be read. */
export interface Slip {
  readonly slip: Message;
}

function columnNamed(word: string, alphabet: Alphabet): number {
  if (word.length > 1) return CALL_WORDS[alphabet].indexOf(word);
  // Among Cyrillic columns В is the third and Н the thirteenth, so look-alikes must not be folded.
  const letter = alphabet === 'latin' ? foldSpelling(word) : word;
  return [...LETTERS[alphabet].toLowerCase()].indexOf(letter);
}

/** Takes `B7`, `b 7`, `b-7`, `7b` and `bravo 7`. */
export function readCell(text: string, alphabet: Alphabet): { readonly cell: Cell } | Slip {
  const letters = LETTERS[alphabet];
  const values = { text: excerpt(text.trim()), first: letters[0], last: letters.slice(-1), rows: ROWS };
  const parts =
    text
      .normalize('NFKC')
      .toLowerCase()
      .match(/\p{L}+|\d+|[^\s\p{Pd}.,]/gu) ?? [];
  const word = parts.find((part) => /\p{L}/u.test(part));
  const row = parts.find((part) => /\d/.test(part));
  if (parts.length !== 2 || !word || !row) return { slip: { phrase: slipWords.notCell, values } };
  if (alphabet === 'cyrillic' && /[a-z]/.test(word))
    return { slip: { phrase: slipWords.latinLetter, values } };
  const cell = cellAt(columnNamed(word, alphabet), Number(row) - 1);
  return cell === NO_CELL ? { slip: { phrase: slipWords.offGrid, values } } : { cell };
}
