// Follows a company's vehicles through a battle.
import type { Mission } from '#worker/campaign/missions.ts';
import type { Seat } from '#worker/core/game.ts';
import type { Match } from '#worker/core/match.ts';
import { ReplayIndex } from '#worker/core/replay-index.ts';
import type { GameEvent } from '../rules/events.ts';
import { startingUnits } from '../rules/scenario.ts';
import type { Setup } from '../rules/setup.ts';
import { firstUnit, healthOf, NO_UNIT, typeOf, unitsEnd, type State, type Unit } from '../rules/state.ts';
import { isServing, isVehicleId, newcomer, type Roll, type Vehicle } from './roll.ts';

/**
 * Who each of the side's vehicles is, wrecks included. The veterans of a type are its last starting units, as
 * muster.ts places them. The rest are newcomers, with the names that they will keep.
 */
export function vehiclesIn(
  roll: Roll,
  state: State,
  seat: Seat,
  joined: string | null = null,
): Map<Unit, Vehicle> {
  const starting = startingUnits(state.setup.scenario?.placements ?? [], seat);
  const vehicles = new Map<Unit, Vehicle>();
  const first = firstUnit(state, seat);
  for (let unit = first; unit < unitsEnd(state, seat); unit++) {
    const { id } = typeOf(state, unit);
    if (!isVehicleId(id)) continue;
    const fromEnd = starting.slice(unit - first).filter((later) => later.id === id).length;
    const veterans = roll.filter((vehicle) => vehicle.type === id && isServing(vehicle));
    const veteran = fromEnd > 0 ? veterans.at(-fromEnd) : undefined;
    vehicles.set(unit, veteran ?? newcomer([...roll, ...vehicles.values()], id, joined));
  }
  return vehicles;
}

/** For each enemy unit that was destroyed, passengers included, the unit that fired the last shot. */
function killersIn(match: Match<Setup, State>): Unit[] {
  const events = new ReplayIndex(match).events.flat() as GameEvent[];
  let shooter = NO_UNIT;
  return events.flatMap((event) => {
    if (event.kind === 'fired') shooter = event.piece.unit;
    return event.kind === 'destroyed' && event.piece.kind === 'unit' ? [shooter] : [];
  });
}

/** The roll after a victory. Only the wrecks and those `marching` on stay on it, beside the lost of earlier battles. */
export function rollAfter(
  roll: Roll,
  { id, seat }: Mission,
  match: Match<Setup, State>,
  marching: readonly Unit[],
): Roll {
  const killers = killersIn(match);
  const fought = new Map<Vehicle, Vehicle>();
  for (const [unit, vehicle] of vehiclesIn(roll, match.state, seat, id)) {
    const isLost = healthOf(match.state, unit) === 0;
    if (!isLost && !marching.includes(unit)) continue;
    const lately = killers.filter((killer) => killer === unit).length;
    const record = { battles: vehicle.battles + 1, destroyed: vehicle.destroyed + lately, lately };
    fought.set(vehicle, { ...vehicle, ...record, ...(isLost && { lostAt: id }) });
  }
  return [...new Set([...roll, ...fought.keys()])].flatMap(
    (vehicle) => fought.get(vehicle) ?? (isServing(vehicle) ? [] : vehicle),
  );
}
