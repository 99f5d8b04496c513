import { excerpt } from '#worker/core/record-error.ts';
import { cellName } from '../rules/range/grid.ts';
import {
  clashesIn,
  objectSizes,
  parsePlacement,
  placementName,
  type Layout,
  type Placement,
} from '../rules/range/layout.ts';
import { STANDARD_RULES } from '../rules/ruleset.ts';
import { LETTERS, readCell, type Alphabet, type Slip } from './cells.ts';
import { slipWords } from './words.ts';

/** Each object by its ends, as in `A1-D1 A3-C3`. */
export function writeLayout(layout: Layout, alphabet: Alphabet): string {
  return layout.map((placement) => placementName(placement, LETTERS[alphabet])).join(' ');
}

function readPlacement(word: string, alphabet: Alphabet): Placement | Slip {
  const ends: string[] = [];
  for (const end of word.split('-')) {
    const reading = readCell(end, alphabet);
    if ('slip' in reading) return reading;
    ends.push(cellName(reading.cell));
  }
  const values = { text: excerpt(word) };
  return parsePlacement(ends.join('-')) ?? { slip: { phrase: slipWords.notObject, values } };
}

/** K1, K2. The objects come largest first. */
export function readLayout(text: string, alphabet: Alphabet): { readonly layout: Layout } | Slip {
  const layout: Placement[] = [];
  for (const word of text.replace(/\s*\p{Pd}\s*/gu, '-').match(/[^\s,;]+/g) ?? []) {
    const placement = readPlacement(word, alphabet);
    if ('slip' in placement) return placement;
    layout.push(placement);
  }
  layout.sort((one, other) => other.size - one.size);
  if (layout.map(({ size }) => size).join() !== objectSizes(STANDARD_RULES).join()) {
    return { slip: { phrase: slipWords.wrongObjects, values: STANDARD_RULES } };
  }
  const touching = clashesIn(layout).map((index) => layout[index]);
  if (touching.length === 0) return { layout };
  return { slip: { phrase: slipWords.touching, values: { text: writeLayout(touching, alphabet) } } };
}
