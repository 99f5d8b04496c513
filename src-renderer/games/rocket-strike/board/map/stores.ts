import type { Seat } from '#worker/core/game.ts';
import type { Message } from '#worker/core/phrase.ts';
import { LAUNCHER } from '#worker/games/rocket-strike/rules/range/range.ts';
import { CRATE } from '#worker/games/rocket-strike/rules/squad.ts';
import {
  ASSEMBLED,
  crateDownAt,
  enginesDownAt,
  hullOf,
  shellsDownAt,
  type State,
} from '#worker/games/rocket-strike/rules/state.ts';
import type { Place } from '#worker/games/rocket-strike/rules/terrain.ts';
import { icons, type Picture } from '#renderer/games/rocket-strike/art/icons.ts';
import { describeLoad } from '#renderer/games/rocket-strike/words/descriptions.ts';
import { mapWords } from '#renderer/games/rocket-strike/words/map.ts';

export interface Store {
  readonly icon: Picture;
  readonly count: number;
  readonly name: Message;
}

/** What of the side's lies at the place, off any squad's back. */
export function storesAt(view: State, side: Seat, place: Place): Store[] {
  const hull = hullOf(view, side);
  const shells = shellsDownAt(view, side, place);
  const engines = enginesDownAt(view, side, place);
  return [
    {
      icon: icons.rocket,
      count: Number(hull === ASSEMBLED && place === LAUNCHER),
      name: { phrase: mapWords.rocket },
    },
    { icon: icons.search, count: Number(hull === place), name: { phrase: mapWords.hull } },
    {
      icon: icons.crate,
      count: Number(crateDownAt(view, side) === place),
      name: describeLoad(view, side, CRATE),
    },
    { icon: icons.engine, count: engines, name: { phrase: mapWords.engines, values: { count: engines } } },
    { icon: icons.shell, count: shells, name: { phrase: mapWords.shells, values: { count: shells } } },
  ].filter(({ count }) => count > 0);
}
