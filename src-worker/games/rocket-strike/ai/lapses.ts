import type { Lapse } from '#worker/ai/planner/model.ts';
import type { Order } from '#worker/protocol/search.ts';
import { styleOf } from '../rules/setup.ts';
import { UNLADEN, type Squad } from '../rules/squad.ts';
import { isGassed, loadOf, placeOf, TASK_SLOTS, taskPlace, type State } from '../rules/state.ts';
import { ARSENAL, distance, EXITS, NOWHERE, type Place } from '../rules/terrain.ts';
import { errandOfLoad, goalOf, RUN_ENGINES, RUN_SHELLS, type Errand } from '../standing-orders/errands.ts';
import { squadOrder } from './order.ts';
import { dutyOf } from './script.ts';
import { siteToFightFor } from './styles.ts';

/** Of equally near places, the first. */
function nearestOf({ side }: State, from: Place, places: readonly Place[]): Place {
  return places.reduce((best, place) =>
    distance(side, place, from) < distance(side, best, from) ? place : best,
  );
}

/** A load is rushed to its weapon. Empty hands go for the Gunsmith, a task or the arsenal, whoever else is going. */
function greediestErrand(state: State, squad: Squad): Errand {
  if (loadOf(state, squad) !== UNLADEN) return errandOfLoad(state, squad);
  const prizes = [state.gunsmithPlace, ...TASK_SLOTS.map((slot) => taskPlace(state, slot)), ARSENAL];
  const open = prizes.filter((place) => place !== NOWHERE);
  const prize = nearestOf(state, placeOf(state, squad), open);
  if (prize !== ARSENAL) return prize;
  const style = styleOf(state.setup, state.side);
  if (style === 'fighting') return siteToFightFor(state, squad);
  return style === 'rocketry' ? RUN_ENGINES : RUN_SHELLS;
}

/** What a beginner does with a squad. Even a beginner keeps out of gas. */
export function lapsedOrder(state: State, squad: Squad, lapse: Lapse): Order {
  const here = placeOf(state, squad);
  if (lapse === 'prize') return squadOrder(squad, greediestErrand(state, squad));
  const duty = dutyOf(state, squad);
  if (here === ARSENAL && isGassed(state)) return squadOrder(squad, duty);
  if (lapse === 'forgotten') return squadOrder(squad, here, here);
  // It takes the shortest way, whoever stands there.
  const ways = EXITS[state.side][here].filter((place) => place !== ARSENAL || !isGassed(state));
  const goal = goalOf(state, squad, duty);
  return squadOrder(squad, duty, goal === here ? NOWHERE : nearestOf(state, goal, [here, ...ways]));
}
