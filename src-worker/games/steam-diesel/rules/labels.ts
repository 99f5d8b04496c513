import type { HeaderReader, Headers } from '#worker/core/headers.ts';
import type { Phrase } from '#worker/core/phrase.ts';
import { excerpt } from '#worker/core/record-error.ts';
import { wordsOf } from '#worker/core/spelling.ts';
import { hexName, NO_HEX, parseHex, type Grid, type Hex } from './hex.ts';

// Headers that list hexes, each under the last label before it: `infantry 3,8 3,9 turret 1,8`.

export interface Labelled<Label extends string> {
  readonly label: Label;
  readonly hex: Hex;
}

/** Keeps every line short enough that mail does not wrap it. */
const LONGEST_VALUE = 56;

const unreadable: Phrase = {
  en: 'In “{key}”, “{text}” is neither one of {labels} nor a hex of the map that follows one.',
  ru: 'В «{key}» «{text}» — не одно из слов {labels} и не гекс карты после такого слова.',
};

/** A long header goes on in `Key-2`, `Key-3` and so on. */
export function lineKey(key: string, line: number): string {
  return line === 1 ? key : `${key}-${line}`;
}

/** Empty if the header is absent. */
export function readLabelled<Label extends string>(
  headers: HeaderReader,
  key: string,
  grid: Grid,
  labels: readonly Label[],
): Labelled<Label>[] {
  const entries: Labelled<Label>[] = [];
  let label: Label | undefined;
  for (let line = 1; headers.has(lineKey(key, line)); line++) {
    for (const word of wordsOf(headers.value(lineKey(key, line))).filter(Boolean)) {
      const named = labels.find((known) => known === word);
      const hex = parseHex(grid, word);
      if (named) label = named;
      else if (label && hex !== NO_HEX) entries.push({ label, hex });
      else
        headers.fail(lineKey(key, line), unreadable, { key, text: excerpt(word), labels: labels.join(', ') });
    }
  }
  return entries;
}

export function writeLabelled(key: string, grid: Grid, entries: readonly Labelled<string>[]): Headers {
  const lines: string[] = [];
  for (const [index, { label, hex }] of entries.entries()) {
    const name = hexName(grid, hex);
    const longer = `${lines.at(-1)} ${label === entries[index - 1]?.label ? name : `${label} ${name}`}`;
    if (index > 0 && longer.length <= LONGEST_VALUE) lines[lines.length - 1] = longer;
    else lines.push(`${label} ${name}`);
  }
  return Object.fromEntries(lines.map((value, index) => [lineKey(key, index + 1), value]));
}
