import type { HeaderReader, Headers } from '#worker/core/headers.ts';
import type { Phrase } from '#worker/core/phrase.ts';
import type { Ruleset } from '#worker/core/ruleset.ts';
import { gridOf } from './grid.ts';
import { isSpawn } from './kinds.ts';
import { readStart, writeStart, type Start } from './start.ts';

/** `either` is the ordinary game. `survive` is won as the siege's turn begins, and `purge` once no spawn is left. */
export const GOALS = ['either', 'cryo', 'hits', 'survive', 'purge'] as const;
export type Goal = (typeof GOALS)[number];

/** What holds for a whole game. */
export interface Terms {
  readonly ruleset: Ruleset;
  readonly side: number;
  /** L26: the first turn on which a victory counts, or 0 for the ordinary game. */
  readonly siege: number;
  /** Whether undo may go back past a die. */
  readonly undoRolls: boolean;
  readonly goal: Goal;
  /** The last turn that the player is given, or 0 for no limit. */
  readonly deadline: number;
}

export interface Setup extends Terms {
  readonly start: Start | null;
}

export const SMALLEST_SIDE = 7;
export const LARGEST_SIDE = 21;
const USUAL_SIDE = 9;
const USUAL_SIEGE_SIDE = 11;
export const USUAL_SIEGE = 20;
export const LATEST_TURN = 200;
/** A shorter siege would be outlasted before the Leviathan had moved. */
export const SHORTEST_SURVIVAL = 2;

const faults = {
  evenSide: {
    en: '“Size” must be odd, so that the spiral has a centre, not {side}.',
    ru: '«Size» должен быть нечётным, чтобы у спирали был центр, а не {side}.',
  },
  earlyDeadline: {
    en: '“Deadline” cannot come before the siege ends, on turn {siege}.',
    ru: '«Deadline» не может наступить раньше конца осады на ходу {siege}.',
  },
  noSiege: {
    en: 'The goal “survive” needs a “Siege” of at least 2 turns.',
    ru: 'Для цели «survive» нужен заголовок «Siege» не меньше 2.',
  },
  noSpawn: {
    en: 'The goal “purge” needs some “Spawn” to destroy.',
    ru: 'Для цели «purge» нужен заголовок «Spawn».',
  },
} satisfies Record<string, Phrase>;

/** Each term by itself, whether or not they agree. */
export function readTerms(headers: HeaderReader): Omit<Terms, 'ruleset'> {
  const siege = headers.integer('Siege', 0, LATEST_TURN, 0);
  const side = headers.integer(
    'Size',
    SMALLEST_SIDE,
    LARGEST_SIDE,
    siege > 0 ? USUAL_SIEGE_SIDE : USUAL_SIDE,
  );
  if (side % 2 === 0) headers.fail('Size', faults.evenSide, { side });
  const goal = headers.choice('Goal', GOALS, 'either');
  const deadline = headers.integer('Deadline', 0, LATEST_TURN, 0);
  return { side, siege, undoRolls: headers.flag('Undo-Rolls', false), goal, deadline };
}

export function readSetup(headers: HeaderReader, ruleset: Ruleset): Setup {
  const terms = readTerms(headers);
  const { siege, goal, deadline } = terms;
  const start = readStart(headers, gridOf(terms));
  if (deadline > 0 && deadline < siege) headers.fail('Deadline', faults.earlyDeadline, { siege });
  if (goal === 'survive' && siege < SHORTEST_SURVIVAL) headers.fail('Goal', faults.noSiege);
  if (goal === 'purge' && !start?.pieces.some(({ kind }) => isSpawn(kind)))
    headers.fail('Goal', faults.noSpawn);
  return { ruleset, ...terms, start };
}

export function writeSetup({
  side,
  siege,
  undoRolls,
  goal,
  deadline,
  start,
}: Omit<Setup, 'ruleset'>): Headers {
  return {
    Size: String(side),
    ...(siege > 0 && { Siege: String(siege) }),
    ...(undoRolls && { 'Undo-Rolls': 'on' }),
    ...(goal !== 'either' && { Goal: goal }),
    ...(deadline > 0 && { Deadline: String(deadline) }),
    ...(start && writeStart(start, gridOf({ side }))),
  };
}
