const CYRILLIC_LOOK_ALIKES = 'авекмнорстухіј';
const LATIN_TWINS = 'abekmhopctyxij';

/** Zero-width spaces and marks of writing direction, which web pages, mail and messengers leave in a text. */
export const UNSEEN = /[\ufeff\u200b\u2060\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/g;

/** No word has so many accents in a row, and normalizing sorts them in quadratic time. */
const PILED_ACCENTS = /[\p{M}\uff9e-\uff9f]{32}/gu;

/** Lower case, single spaces, plain hyphens, and Cyrillic letters that look Latin made Latin. */
export function foldSpelling(text: string): string {
  return text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(PILED_ACCENTS, '\ufffd')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[авекмнорстухіј]/g, (letter) => LATIN_TWINS[CYRILLIC_LOOK_ALIKES.indexOf(letter)])
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/\s+/g, ' ')
    .trim();
}

/** The words of an action. A comma binds its neighbours, so `12 , 7` is the one word `12,7`. */
export function wordsOf(line: string): string[] {
  return foldSpelling(line).replace(/ ?, ?/g, ',').split(' ');
}

/** Null unless `word` is a plain whole number. */
export function parseWholeNumber(word: string | undefined): number | null {
  return word !== undefined && /^\d{1,15}$/.test(word) ? Number(word) : null;
}

/** How many letters must be added, dropped, changed or swapped with a neighbour to make one word of the other. */
export function editDistance(from: string, to: string): number {
  const rows = [Array.from({ length: to.length + 1 }, (_, column) => column)];
  for (let row = 1; row <= from.length; row++) {
    const [above, costs] = [rows[row - 1], [row]];
    for (let column = 1; column <= to.length; column++) {
      const changed = above[column - 1] + Number(from[row - 1] !== to[column - 1]);
      const isSwap = from[row - 1] === to[column - 2] && from[row - 2] === to[column - 1];
      const swapped = isSwap ? rows[row - 2][column - 2] + 1 : Infinity;
      costs.push(Math.min(above[column] + 1, costs[column - 1] + 1, changed, swapped));
    }
    rows.push(costs);
  }
  return rows[from.length][to.length];
}

/** The one of `names` that `typed` most likely stands for. */
export function nearestTo(typed: string, names: readonly string[]): string {
  return names.toSorted((one, other) => editDistance(typed, one) - editDistance(typed, other))[0];
}

/** A typed name on one line, with no blank that cannot be seen. */
export function tidyLine(typed: string): string {
  return typed.replace(/[\s\p{Cc}\u200b\u2060]+/gu, ' ').trim();
}
