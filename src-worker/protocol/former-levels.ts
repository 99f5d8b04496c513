import type { Level } from './levels.ts';

/** Release 1 had three levels. Their names now belong to gentler ones, and to the campaigns' difficulties. */
export const FORMER_LEVELS = ['easy', 'normal', 'hard'] as const;
export type FormerLevel = (typeof FORMER_LEVELS)[number];

type Successors = Readonly<Record<FormerLevel, Level>>;

const USUAL: Successors = { easy: 'normal', normal: 'strong', hard: 'hard' };

/** The computer of the same strength, in the games where it is not the usual one. */
const PLAYERS: ReadonlyMap<string, Successors> = new Map([
  ['battlefield', { ...USUAL, easy: 'casual' }],
  ['rocket-strike', { ...USUAL, easy: 'easy', normal: 'normal' }],
]);

/** A solo game's results are filed by its set-up, and these are the very same set-ups. */
const SETUPS: ReadonlyMap<string, Successors> = new Map([
  ['leviathan', { easy: 'novice', normal: 'easy', hard: 'casual' }],
]);

export function isFormerLevel(name: unknown): name is FormerLevel {
  return FORMER_LEVELS.some((level) => level === name);
}

/** The level that plays `game` as well as `former` did. */
export function playerLike(game: string, former: FormerLevel): Level {
  return (PLAYERS.get(game) ?? USUAL)[former];
}

/** The level that is as hard for a person to beat as `former` was. */
export function challengeLike(game: string, former: FormerLevel): Level {
  return SETUPS.get(game)?.[former] ?? playerLike(game, former);
}
