import { HeaderReader } from '#worker/core/headers.ts';
import type { Match } from '#worker/core/match.ts';
import { readOpening, writeOpening } from '#worker/core/opening.ts';
import { gameNamedIn } from '#worker/games/registry.ts';
import type { NewGame, SeatHolder, Status } from '#worker/protocol/bridge.ts';
import { gesturesOf, History } from './session/history.ts';

export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

export function statusOf({ turn, outcome }: Match): Status {
  return { turn, outcome: outcome && { winner: outcome.winner, cause: outcome.cause } };
}

/** The extra of a game that is not one person's own play: imported, partly the computer's, saved by the coach, or with changed players. */
export const AIDED_EXTRA = 'aided';

/** The extra of a game in which a hint was shown. */
export const HINTED_EXTRA = 'hinted';

export interface GameDetails extends Partial<Pick<NewGame, 'extras' | 'parentId'>> {
  readonly title: string;
  readonly seats: readonly SeatHolder[];
}

/** A game that may not have reached the library yet. A scratch game, such as a try at a puzzle, never does. */
export type OpenGame = NewGame & { readonly id: number | null; readonly isScratch?: boolean };

/** A match as it stands, in the form that the library stores. */
export function newGameOf(match: Match, details: GameDetails): NewGame {
  const gestures = gesturesOf(match.log);
  return {
    extras: {},
    parentId: null,
    ...details,
    game: match.game.id,
    headers: writeOpening(match.opening),
    gestures,
    cursor: gestures.length,
    status: statusOf(match),
  };
}

/** Replays a stored game. Throws a RecordError if it does not hold together. */
export function historyOf(saved: NewGame): History {
  const headers = HeaderReader.of(saved.headers);
  return new History(readOpening(gameNamedIn(headers), headers, 0), saved.gestures, saved.cursor);
}
