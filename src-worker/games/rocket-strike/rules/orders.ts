import type { Action } from '#worker/core/game.ts';
import { argumentOf, isSiteTarget, SHELL_ITEM, siteTargeted, squadOf, verbOf, type Item } from './actions.ts';
import { isGoalSettled } from './ending.ts';
import type { GameEvent } from './events.ts';
import { crateCarrier, pickUp, setDown, spendEngine, spendShell } from './loads.ts';
import type { Weapon } from './range/events.ts';
import { DISTINCT_SIZES, objectsOfSize, type Placement } from './range/layout.ts';
import { askRadar } from './range/radar.ts';
import { BLUE, hideObject, isDisabled, LAUNCHER, MORTAR } from './range/range.ts';
import { fireAtGrid, fireAtSite } from './range/shots.ts';
import { ENGINE, NO_SQUAD, UNLADEN, type Squad } from './squad.ts';
import {
  addFlag,
  ASSEMBLED,
  countHidden,
  countKnockout,
  hiddenOfSize,
  IN_FLIGHT,
  loadOf,
  moveSquad,
  placeOf,
  setCrateDown,
  setHull,
  setLoad,
  WALKED,
  WORKED,
  type State,
} from './state.ts';
import { claimTask } from './tasks.ts';
import { ARSENAL, NOWHERE } from './terrain.ts';
import { endTurn, startMatch } from './turns.ts';

/** Red hides all its objects, then Blue does, and then lots decide who starts. */
export function hide(state: State, placement: Placement, events?: GameEvent[]): void {
  const { side } = state;
  hideObject(state.range, side, placement);
  countHidden(state, side, placement.size);
  for (const size of DISTINCT_SIZES)
    if (hiddenOfSize(state, side, size) < objectsOfSize(state.rules, size)) return;
  events?.push({ kind: 'hidden', side });
  const { starter } = state.setup;
  if (side !== BLUE) state.side = BLUE;
  else if (starter === null) state.phase = 'starter';
  else startMatch(state, starter, events);
}

/** Trusts that the order is legal. */
export function obey(state: State, action: Action, events?: GameEvent[]): void {
  const verb = verbOf(action);
  const squad = squadOf(state, action);
  const argument = argumentOf(action);
  switch (verb) {
    case 'walk':
      events?.push({ kind: 'walked', squad, from: placeOf(state, squad), to: argument });
      moveSquad(state, squad, argument);
      return addFlag(state, squad, WALKED);
    case 'drop':
      return setDown(state, squad, events);
    case 'rocket':
    case 'shell':
      return shoot(state, verb, argument, events);
    case 'ask':
      return askRadar(state.range, state.side, argument, events);
    case 'end':
      return endTurn(state, events);
    default:
      return doTask(state, action, events);
  }
}

/** K20. */
function doTask(state: State, action: Action, events?: GameEvent[]): void {
  const squad = squadOf(state, action);
  addFlag(state, squad, WORKED);
  switch (verbOf(action)) {
    case 'pick':
      return pickUp(state, squad, argumentOf(action), events);
    case 'take':
      return take(state, squad, argumentOf(action), events);
    case 'assemble':
      return assemble(state, squad, events);
    case 'meet':
      return meetGunsmith(state, squad, events);
    case 'claim':
      return claimTask(state, squad, events);
    case 'search':
      state.phase = 'search';
  }
}

function take(state: State, squad: Squad, item: Item, events?: GameEvent[]): void {
  const load = item === SHELL_ITEM ? 1 : ENGINE;
  if (item === SHELL_ITEM) state.shellsTaken++;
  setLoad(state, squad, loadOf(state, squad) + load);
  events?.push({ kind: 'took', squad, place: ARSENAL, load });
}

/** K21: the empty crate is left at the launcher. */
function assemble(state: State, squad: Squad, events?: GameEvent[]): void {
  const { side } = state;
  spendEngine(state, squad);
  const carrier = crateCarrier(state, side);
  if (carrier !== NO_SQUAD) setLoad(state, carrier, UNLADEN);
  setCrateDown(state, side, LAUNCHER);
  setHull(state, side, ASSEMBLED);
  events?.push({ kind: 'assembled', squad });
}

/** K24. */
function meetGunsmith(state: State, squad: Squad, events?: GameEvent[]): void {
  setLoad(state, squad, state.rules.squadShells);
  events?.push({ kind: 'met', squad, place: state.gunsmithPlace });
  state.gunsmithPlace = NOWHERE;
}

/** Uses up what the weapon fires. A rocket's hull has then to come down (K21). */
export function spendAmmunition(state: State, weapon: Weapon): void {
  if (weapon === 'shell') return spendShell(state, state.side, MORTAR);
  setHull(state, state.side, IN_FLIGHT);
  state.phase = 'fall';
}

function shoot(state: State, weapon: Weapon, target: number, events?: GameEvent[]): void {
  spendAmmunition(state, weapon);
  const { range, side } = state;
  if (isSiteTarget(target)) {
    const site = siteTargeted(target);
    fireAtSite(range, side, weapon, site, events);
    if (isDisabled(range, site)) countKnockout(state, side, site);
  } else fireAtGrid(range, side, weapon, target, events);
  if (isGoalSettled(state)) state.phase = 'over';
}
