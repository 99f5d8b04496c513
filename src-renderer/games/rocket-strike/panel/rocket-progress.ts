import { placesAt } from '#worker/games/rocket-strike/rules/board-words.ts';
import { crateAt, crateCarrier, enginesAt } from '#worker/games/rocket-strike/rules/loads.ts';
import { isDisabled, LAUNCHER } from '#worker/games/rocket-strike/rules/range/range.ts';
import { NO_SQUAD } from '#worker/games/rocket-strike/rules/squad.ts';
import {
  ASSEMBLED,
  hullOf,
  IN_CRATE,
  IN_FLIGHT,
  type State,
} from '#worker/games/rocket-strike/rules/state.ts';
import { enginesInHand } from '#worker/games/rocket-strike/standing-orders/errands.ts';

import type { Seat } from '#worker/core/game.ts';
import type { Message } from '#worker/core/phrase.ts';
import { rocketWords } from '../words/rocket.ts';

export const ROCKET_STAGES = ['hull', 'crate', 'engine', 'assembled'] as const;

export interface RocketProgress {
  readonly done: Readonly<Record<(typeof ROCKET_STAGES)[number], boolean>>;
  readonly next: Message;
}

export function rocketProgress(view: State, side: Seat): RocketProgress {
  const assembled = hullOf(view, side) === ASSEMBLED;
  const crated = hullOf(view, side) === IN_CRATE;
  const done = {
    hull: assembled || crated,
    crate: assembled || (crated && crateAt(view, side) === LAUNCHER),
    engine: assembled || enginesAt(view, side, LAUNCHER) > 0,
    assembled,
  };
  return { done, next: nextStep(view, side, done) };
}

function nextStep(view: State, side: Seat, done: RocketProgress['done']): Message {
  const hull = hullOf(view, side);
  if (view.setup.wrecked.includes(LAUNCHER)) return { phrase: rocketWords.wrecked };
  if (hull === IN_FLIGHT) return { phrase: rocketWords.inFlight };
  if (!done.crate && crateCarrier(view, side) === NO_SQUAD) {
    const place = placesAt[crateAt(view, side)];
    if (done.hull) return { phrase: rocketWords.fetchCrate, values: { place } };
    return { phrase: rocketWords.fetchEmptyCrate, values: { place, wood: placesAt[hull] } };
  }
  if (!done.hull) return { phrase: rocketWords.search, values: { wood: placesAt[hull] } };
  if (!done.crate) return { phrase: rocketWords.bringCrate };
  if (!done.engine)
    return { phrase: enginesInHand(view, side) > 0 ? rocketWords.bringEngine : rocketWords.fetchEngine };
  if (isDisabled(view.range, LAUNCHER)) return { phrase: rocketWords.awaitRepair };
  return { phrase: done.assembled ? rocketWords.fire : rocketWords.assemble };
}
