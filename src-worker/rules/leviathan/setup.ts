import type { HeaderReader, Headers } from '../headers.ts';
import type { Phrase } from '../phrase.ts';

export interface Setup {
  readonly side: number;
  /** L26: the first turn on which a victory counts, or 0 for the ordinary game. */
  readonly siege: number;
  /** Whether undo may go back past a die. */
  readonly undoRolls: boolean;
}

export const SMALLEST_SIDE = 7;
export const LARGEST_SIDE = 21;
export const USUAL_SIEGE = 20;
const LONGEST_SIEGE = 200;

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** L1 and L26. */
export function sideFor(difficulty: Difficulty, siege: boolean): number {
  return (siege ? { easy: 13, normal: 11, hard: 9 } : { easy: 13, normal: 9, hard: 7 })[difficulty];
}

/** Null for a map or a siege of another size. */
export function difficultyOf({ side, siege }: Setup): Difficulty | null {
  if (siege !== 0 && siege !== USUAL_SIEGE) return null;
  return DIFFICULTIES.find((difficulty) => sideFor(difficulty, siege > 0) === side) ?? null;
}

const evenSide: Phrase = {
  en: '“Size” must be odd, so that the spiral has a centre, not {side}.',
  ru: '«Size» должен быть нечётным, чтобы у спирали был центр, а не {side}.',
};

export function readSetup(headers: HeaderReader): Setup {
  const siege = headers.integer('Siege', 0, LONGEST_SIEGE, 0);
  const side = headers.integer('Size', SMALLEST_SIDE, LARGEST_SIDE, sideFor('normal', siege > 0));
  if (side % 2 === 0) headers.fail('Size', evenSide, { side });
  return { side, siege, undoRolls: headers.flag('Undo-Rolls', false) };
}

export function writeSetup({ side, siege, undoRolls }: Setup): Headers {
  return {
    Size: String(side),
    ...(siege > 0 && { Siege: String(siege) }),
    ...(undoRolls && { 'Undo-Rolls': 'on' }),
  };
}
