import type { Seat } from '#worker/core/game.ts';
import type { Hex } from './hex.ts';
import { enemyOf } from './map.ts';
import { unitAt } from './pieces.ts';
import type { Objective } from './scenario.ts';
import { sitesHeld } from './score.ts';
import {
  firstUnit,
  healthOf,
  hexOf,
  NO_UNIT,
  passengerOf,
  seatOf,
  typeOf,
  unitsEnd,
  unitsOf,
  type State,
  type Unit,
} from './state.ts';

export function objectiveOf(state: State): Objective | null {
  return state.setup.scenario?.objective ?? null;
}

/** True for a courier of `deliver` or a quarry of `destroy`, dead or alive. */
export function isObjectiveUnit(state: State, objective: Objective, unit: Unit): boolean {
  if (!('id' in objective) || typeOf(state, unit).id !== objective.id) return false;
  return seatOf(state, unit) === ownerOfObjectiveUnits(objective);
}

export function ownerOfObjectiveUnits({ kind, seat }: Objective): Seat {
  return kind === 'deliver' ? seat : enemyOf(seat);
}

/** The living couriers or quarry. */
export function objectiveUnits(state: State, objective: Objective): Unit[] {
  return unitsOf(state, ownerOfObjectiveUnits(objective)).filter((unit) =>
    isObjectiveUnit(state, objective, unit),
  );
}

/** A passenger is where its vehicle is. */
export function whereabouts(state: State, unit: Unit): Hex {
  const vehicle = unitsOf(state, seatOf(state, unit)).find((other) => passengerOf(state, other) === unit);
  return hexOf(state, vehicle ?? unit);
}

/** The health that the couriers or the quarry have left in all. */
export function objectiveHealth(state: State, objective: Objective): number {
  const owner = ownerOfObjectiveUnits(objective);
  let health = 0;
  for (let unit = firstUnit(state, owner); unit < unitsEnd(state, owner); unit++) {
    if (isObjectiveUnit(state, objective, unit)) health += healthOf(state, unit);
  }
  return health;
}

export function isMet(state: State, objective: Objective): boolean {
  switch (objective.kind) {
    case 'sites':
      return sitesHeld(state, objective.seat) >= objective.count;
    case 'deliver': {
      const unit = unitAt(state, objective.hex);
      return unit !== NO_UNIT && isObjectiveUnit(state, objective, unit);
    }
    case 'destroy':
      return objectiveHealth(state, objective) === 0;
    default:
      return false;
  }
}

export function isBeyondHope(state: State, objective: Objective): boolean {
  return objective.kind === 'deliver' && objectiveHealth(state, objective) === 0;
}
