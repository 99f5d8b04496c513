import {
  CRATE,
  ENGINE,
  HOUR,
  hullOf,
  IN_CRATE,
  UNLADEN,
  type Load,
  type State,
} from '../../../../src-worker/rules/rocket-strike/state.ts';
import type { Message } from '../../../../src-worker/rules/phrase.ts';
import type { Seat } from '../../../../src-worker/rules/rules.ts';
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
