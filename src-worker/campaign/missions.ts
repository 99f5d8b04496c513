import type { Seat } from '#worker/core/game.ts';
import type { Headers } from '#worker/core/headers.ts';
import type { Phrase } from '#worker/core/phrase.ts';
import type { Level } from '#worker/protocol/levels.ts';
import type { Condition } from './design.ts';
import type { Emblem } from './emblems.ts';
import type { Ground } from './ground.ts';

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface Feat extends Readonly<Condition> {
  readonly text: Phrase;
}

/** Spoken once, when its condition first holds in what the player can see. */
export interface Line extends Readonly<Condition> {
  /** Null for the enemy. */
  readonly speaker: Phrase | null;
  readonly text: Phrase;
}

/** A mission as it is played: a design's, with all that its designer left out filled in. */
export interface Mission {
  readonly id: string;
  readonly name: Phrase;
  readonly briefing: Phrase;
  readonly objective: Phrase;
  /** The endings that meet the objective, where the game can also be won in ways that do not. */
  readonly metBy?: readonly string[];
  /** The player's side. */
  readonly seat: Seat;
  /** The name that the other side goes by. */
  readonly enemy: Phrase | null;
  readonly emblem?: Emblem;
  /** See `opponentAt`. Without one, a campaign's difficulty alone gives the level. */
  readonly opponent?: { readonly level: Level; readonly easy?: Level; readonly hard?: Level };
  readonly ground: Ground;
  /** The record's set-up, which holds the start position, the objective and the design's `Rules` and `House`. */
  readonly headers: Headers;
  /** Headers that a difficulty changes. */
  readonly byDifficulty: Readonly<Partial<Record<Difficulty, Headers>>>;
  readonly feats: readonly Feat[];
  readonly lines: readonly Line[];
  /** The aftermath of each result. */
  readonly victory: Phrase | null;
  readonly defeat: Phrase | null;
  /** Its place on the campaign's map, in percent from the top left. */
  readonly at: readonly [number, number];
  /** The missions that a victory here offers. With none, it ends the campaign. */
  readonly next: readonly string[];
  /** Each of its game's `extras`. */
  readonly extra: Readonly<Record<string, number>>;
}

export interface Story {
  readonly name: Phrase;
  readonly prologue: Phrase;
  readonly ending: Phrase;
  /** The first is where the campaign starts. */
  readonly missions: readonly Mission[];
}
