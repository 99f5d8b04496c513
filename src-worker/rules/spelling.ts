const CYRILLIC_LOOK_ALIKES = 'авекмнорстухіј';
const LATIN_TWINS = 'abekmhopctyxij';

/** Lower case, single spaces, plain hyphens, and Cyrillic letters that look Latin made Latin. */
export function foldSpelling(text: string): string {
  return text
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
