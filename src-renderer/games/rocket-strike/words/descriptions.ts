import type { Seat } from '#worker/core/game.ts';
import type { Message } from '#worker/core/phrase.ts';
import { HOUR } from '#worker/games/rocket-strike/rules/ruleset.ts';
import { CRATE, ENGINE, UNLADEN, type Load } from '#worker/games/rocket-strike/rules/squad.ts';
import { hullOf, IN_CRATE, type State } from '#worker/games/rocket-strike/rules/state.ts';
import { mapWords } from './map.ts';

/** Since the match began, such as `1:05`. */
export const clockTime = (minutes: number): string =>
  `${Math.floor(minutes / HOUR)}:${String(minutes % HOUR).padStart(2, '0')}`;

export function describeLoad(view: State, side: Seat, load: Load): Message {
  if (load === UNLADEN) return { phrase: mapWords.unladen };
  if (load === CRATE)
    return { phrase: hullOf(view, side) === IN_CRATE ? mapWords.fullCrate : mapWords.emptyCrate };
  if (load === ENGINE) return { phrase: mapWords.engines, values: { count: 1 } };
  return { phrase: mapWords.shells, values: { count: load } };
}
