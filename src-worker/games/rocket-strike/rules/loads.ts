import type { Seat } from '#worker/core/game.ts';
import { CRATE_ITEM, ENGINE_ITEM, SHELL_ITEM, type Item } from './actions.ts';
import type { GameEvent } from './events.ts';
import { CRATE, ENGINE, NO_SQUAD, shellsIn, sideOf, UNLADEN, type Load, type Squad } from './squad.ts';
import {
  addEnginesDown,
  addShellsDown,
  crateDownAt,
  enginesDownAt,
  loadOf,
  placeOf,
  setCrateDown,
  setLoad,
  shellsDownAt,
  type State,
} from './state.ts';
import { NOWHERE, type Place } from './terrain.ts';

/** K19. */
export function canCarry(state: State, squad: Squad, item: Item): boolean {
  const load = loadOf(state, squad);
  return item === SHELL_ITEM ? load < state.rules.squadShells : load === UNLADEN;
}

export function isLying(state: State, side: Seat, place: Place, item: Item): boolean {
  if (item === CRATE_ITEM) return crateDownAt(state, side) === place;
  return (item === ENGINE_ITEM ? enginesDownAt(state, side, place) : shellsDownAt(state, side, place)) > 0;
}

/** The least laden of the side's squads there with at least `least` on its back, then the lowest in number. */
export function leastLadenAt(state: State, side: Seat, place: Place, least: Load): Squad {
  let found = NO_SQUAD;
  for (const squad of state.squads[side]) {
    if (placeOf(state, squad) !== place || loadOf(state, squad) < least) continue;
    if (found === NO_SQUAD || loadOf(state, squad) < loadOf(state, found)) found = squad;
  }
  return found;
}

export function crateCarrier(state: State, side: Seat): Squad {
  for (const squad of state.squads[side]) if (loadOf(state, squad) === CRATE) return squad;
  return NO_SQUAD;
}

/** Carried or set down. */
export function crateAt(state: State, side: Seat): Place {
  const down = crateDownAt(state, side);
  return down === NOWHERE ? placeOf(state, crateCarrier(state, side)) : down;
}

/** Carried or set down. */
export function shellsAt(state: State, side: Seat, place: Place): number {
  let shells = shellsDownAt(state, side, place);
  for (const squad of state.squads[side]) {
    if (placeOf(state, squad) === place) shells += shellsIn(loadOf(state, squad));
  }
  return shells;
}

/** Carried or set down. */
export function enginesAt(state: State, side: Seat, place: Place): number {
  let engines = enginesDownAt(state, side, place);
  for (const squad of state.squads[side]) {
    if (placeOf(state, squad) === place && loadOf(state, squad) === ENGINE) engines++;
  }
  return engines;
}

/** Spends a carried shell before one that is set down, which frees a squad the soonest. */
export function spendShell(state: State, side: Seat, place: Place): void {
  const carrier = leastLadenAt(state, side, place, 1);
  const carried = carrier === NO_SQUAD ? 0 : shellsIn(loadOf(state, carrier));
  if (carried > 0) setLoad(state, carrier, carried - 1);
  else addShellsDown(state, side, place, -1);
}

/** Spends the squad's own engine, or else a comrade's, or else one that is set down. */
export function spendEngine(state: State, squad: Squad): void {
  const side = sideOf(squad);
  const place = placeOf(state, squad);
  const carrier = loadOf(state, squad) === ENGINE ? squad : leastLadenAt(state, side, place, ENGINE);
  if (carrier !== NO_SQUAD && loadOf(state, carrier) === ENGINE) setLoad(state, carrier, UNLADEN);
  else addEnginesDown(state, side, place, -1);
}

export function setDown(state: State, squad: Squad, events?: GameEvent[]): void {
  const side = sideOf(squad);
  const place = placeOf(state, squad);
  const load = loadOf(state, squad);
  if (load === CRATE) setCrateDown(state, side, place);
  else if (load === ENGINE) addEnginesDown(state, side, place, 1);
  else addShellsDown(state, side, place, load);
  setLoad(state, squad, UNLADEN);
  events?.push({ kind: 'dropped', squad, place, load });
}

/** Shells that are set down make one pile, from which a squad fills its container. */
export function pickUp(state: State, squad: Squad, item: Item, events?: GameEvent[]): void {
  const side = sideOf(squad);
  const place = placeOf(state, squad);
  const held = loadOf(state, squad);
  let load = CRATE;
  if (item === SHELL_ITEM) {
    load = Math.min(state.rules.squadShells - held, shellsDownAt(state, side, place));
    addShellsDown(state, side, place, -load);
  } else if (item === ENGINE_ITEM) {
    load = ENGINE;
    addEnginesDown(state, side, place, -1);
  } else setCrateDown(state, side, NOWHERE);
  setLoad(state, squad, held + load);
  events?.push({ kind: 'picked', squad, place, load });
}
