import type { Outcome } from '#worker/core/game.ts';
import type { Headers } from '#worker/core/headers.ts';
import type { Level } from './levels.ts';

/** One game of a playtest. It depends on nothing else, so workers may share the games out freely. */
export interface Trial {
  readonly game: string;
  readonly headers: Headers;
  readonly seed: number;
  /** By seat. */
  readonly levels: readonly Level[];
  /** See `Ruleset.isControl`. */
  readonly isControl: boolean;
}

/** How many of one kind of piece a side had in a game, and what they achieved together. */
export interface PieceUse {
  readonly piece: string;
  readonly count: number;
  readonly merit: number;
}

export interface TrialResult {
  readonly outcome: Outcome;
  readonly turns: number;
  /** By seat. */
  readonly uses: readonly (readonly PieceUse[])[];
  /** By seat: each measure that a feat may ask for. */
  readonly measures: readonly Readonly<Record<string, number>>[];
  readonly record: string;
}
