import type { Message, Phrase } from '#worker/core/phrase.ts';
import type { Cell } from '#worker/games/leviathan/rules/grid.ts';
import {
  BASE,
  BUILDABLE,
  FORT,
  KIND_NAMES,
  nameOf,
  SPAWN,
  type Kind,
} from '#worker/games/leviathan/rules/kinds.ts';
import { erase, place, spreadSlime, walkTo, type Sketch } from '#worker/games/leviathan/workshop/sketch.ts';
import { words as gameWords } from '../words/words.ts';
import { editorWords as words } from './words.ts';

export interface Tool {
  readonly id: string;
  readonly name: Phrase;
  /** What a click does. */
  readonly hint: Message;
  /** The piece that it places. */
  readonly kind?: Kind;
  /** Absent for the hand, which needs two cells. */
  readonly use?: (sketch: Sketch, cell: Cell) => Sketch;
  /** There is only one of its thing, so a drag carries it instead of painting. */
  readonly carries?: boolean;
}

function placing(kind: Kind): Tool {
  const phrase = kind === BASE ? words.baseHint : kind === FORT ? words.fortHint : words.pieceHint;
  return {
    id: KIND_NAMES[kind],
    name: nameOf(kind),
    hint: { phrase },
    kind,
    use: (sketch, cell) => place(sketch, kind, cell),
    carries: kind === BASE,
  };
}

export const ERASER: Tool = { id: 'erase', name: words.erase, hint: { phrase: words.eraseHint }, use: erase };

export const TOOLS: readonly Tool[] = [
  { id: 'move', name: words.move, hint: { phrase: words.moveHint }, carries: true },
  ERASER,
  ...[BASE, ...BUILDABLE].map(placing),
  { id: 'leviathan', name: nameOf(null), hint: { phrase: words.monsterHint }, use: walkTo, carries: true },
  { id: 'slime', name: gameWords.slime, hint: { phrase: words.slimeHint }, use: spreadSlime },
  ...SPAWN.map(placing),
];
