import type { Action } from '#worker/core/game.ts';
import {
  argumentOf,
  ENGINE_ITEM,
  isSiteTarget,
  SHELL_ITEM,
  siteTargeted,
  squadOf,
  verbOf,
  type Item,
} from './actions.ts';
import { canCarry, crateAt, enginesAt, isLying, shellsAt } from './loads.ts';
import type { Weapon } from './range/events.ts';
import { objectsOfSize, type Placement } from './range/layout.ts';
import { whyNotAsk } from './range/radar.ts';
import { hasRoomFor, LAUNCHER, MORTAR, RADAR } from './range/range.ts';
import { siteOf, whyNotFire, whyNotTarget } from './range/shots.ts';
import { NOT_HELD, NOT_THERE, refuse, SHELLS_TAKEN, type Why } from './refusals.ts';
import { CRATE, numberOf, UNLADEN, type Squad } from './squad.ts';
import {
  ASSEMBLED,
  hasFlag,
  hiddenOfSize,
  holds,
  hullOf,
  IN_CRATE,
  isGassed,
  loadOf,
  mayTakeShell,
  placeOf,
  RESTING,
  taskKind,
  WALKED,
  WORKED,
  type State,
} from './state.ts';
import { claimableTask, hasUnhitObject } from './tasks.ts';
import { ARSENAL, EXITS, isClosedTo, placeNames, WOODS, type Place } from './terrain.ts';

/** K1, K2. */
export function whyNotHide(state: State, placement: Placement): Why | null {
  const { size } = placement;
  if (hiddenOfSize(state, state.side, size) === objectsOfSize(state.rules, size))
    return { kind: 'size-used', size };
  return hasRoomFor(state.range, state.side, placement) ? null : refuse.touching;
}

/** Why the side whose turn it is may not give this order. */
export function whyNotOrder(state: State, action: Action): Why | null {
  const verb = verbOf(action);
  const squad = squadOf(state, action);
  const argument = argumentOf(action);
  if (numberOf(squad) > state.squads[state.side].length) return refuse['no-squad'];
  switch (verb) {
    case 'walk':
      return whyNotWalk(state, squad, argument);
    case 'drop':
      if (hasFlag(state, squad, RESTING)) return refuse.resting;
      return loadOf(state, squad) === UNLADEN ? refuse.unladen : null;
    case 'take':
      return whyNotTake(state, squad, argument) ?? whyNoTask(state, squad);
    case 'pick':
      return whyNotPick(state, squad, argument) ?? whyNoTaskHere(state, squad);
    case 'search':
      return whyNotSearch(state, squad) ?? whyNoTaskHere(state, squad);
    case 'assemble':
      return whyNotAssemble(state, squad) ?? whyNoTaskHere(state, squad);
    case 'meet':
      return whyNotMeet(state, squad) ?? whyNoTaskHere(state, squad);
    case 'claim':
      return whyNotClaim(state, squad) ?? whyNoTaskHere(state, squad);
    case 'rocket':
    case 'shell':
      return (
        whyNotShoot(state, verb) ??
        (isSiteTarget(argument) ? whyNotTarget(state.range, verb, siteTargeted(argument)) : null)
      );
    case 'ask':
      return whyNotUseRadar(state);
    case 'end':
      return null;
    case 'hide':
      return refuse['all-hidden'];
    default:
      return refuse['no-draw-due'];
  }
}

/** K10, K18, K19. */
export function whyNotShoot(state: State, weapon: Weapon): Why | null {
  const { side } = state;
  if (!holds(state, side, siteOf(weapon))) return NOT_HELD[siteOf(weapon)];
  if (weapon === 'rocket' && hullOf(state, side) !== ASSEMBLED) return refuse['no-rocket'];
  if (weapon === 'shell' && shellsAt(state, side, MORTAR) === 0) return refuse['no-shell'];
  return whyNotFire(state.range, weapon);
}

/** A weapon that the side could fire now. */
export function readyWeapon(state: State): Weapon | null {
  if (hullOf(state, state.side) === ASSEMBLED && !whyNotShoot(state, 'rocket')) return 'rocket';
  return holds(state, state.side, MORTAR) && !whyNotShoot(state, 'shell') ? 'shell' : null;
}

/** K14, K18. */
export function whyNotUseRadar(state: State): Why | null {
  return holds(state, state.side, RADAR) ? whyNotAsk(state.range, state.side) : NOT_HELD[RADAR];
}

/** K17, K18. */
function whyNotWalk(state: State, squad: Squad, to: Place): Why | null {
  if (hasFlag(state, squad, RESTING)) return refuse.resting;
  if (hasFlag(state, squad, WALKED)) return refuse.walked;
  if (isClosedTo(state.side, to)) return refuse.closed;
  const from = placeOf(state, squad);
  if (EXITS[state.side][from].includes(to)) return null;
  return { kind: 'no-path', from: placeNames[from], to: placeNames[to] };
}

/** K18: one task a turn. */
function whyNoTask(state: State, squad: Squad): Why | null {
  if (hasFlag(state, squad, RESTING)) return refuse.resting;
  return hasFlag(state, squad, WORKED) ? refuse.worked : null;
}

/** K18: every task but taking needs the place held. */
function whyNoTaskHere(state: State, squad: Squad): Why | null {
  const place = placeOf(state, squad);
  return whyNoTask(state, squad) ?? (holds(state, state.side, place) ? null : NOT_HELD[place]);
}

/** K7, K18, K20, K23. */
function whyNotTake(state: State, squad: Squad, item: Item): Why | null {
  if (placeOf(state, squad) !== ARSENAL) return NOT_THERE[ARSENAL];
  if (isGassed(state)) return refuse.gas;
  if (!state.rules.isArsenalOpen && !holds(state, state.side, ARSENAL)) return NOT_HELD[ARSENAL];
  if (!canCarry(state, squad, item)) return refuse.laden;
  return item === SHELL_ITEM && !mayTakeShell(state) ? SHELLS_TAKEN[state.shellsTaken] : null;
}

/** K5, K19, K23. */
function whyNotPick(state: State, squad: Squad, item: Item): Why | null {
  const place = placeOf(state, squad);
  if (!isLying(state, state.side, place, item)) return refuse['not-lying'];
  if (place === ARSENAL && isGassed(state)) return refuse.gas;
  return canCarry(state, squad, item) ? null : refuse.laden;
}

/** K21. */
function whyNotSearch(state: State, squad: Squad): Why | null {
  const hull = hullOf(state, state.side);
  if (!WOODS.includes(hull)) return refuse['hull-not-lost'];
  if (placeOf(state, squad) !== hull) return NOT_THERE[hull];
  return loadOf(state, squad) === CRATE ? null : refuse['no-crate'];
}

/** K6, K12, K20. */
function whyNotAssemble(state: State, squad: Squad): Why | null {
  const { side } = state;
  if (placeOf(state, squad) !== LAUNCHER) return NOT_THERE[LAUNCHER];
  if (hullOf(state, side) === ASSEMBLED) return refuse.assembled;
  if (hullOf(state, side) !== IN_CRATE || crateAt(state, side) !== LAUNCHER) return refuse['no-hull'];
  if (enginesAt(state, side, LAUNCHER) === 0) return refuse['no-engine'];
  return whyNotFire(state.range, 'rocket');
}

/** K24. */
function whyNotMeet(state: State, squad: Squad): Why | null {
  if (placeOf(state, squad) !== state.gunsmithPlace) return refuse['no-gunsmith'];
  return canCarry(state, squad, SHELL_ITEM) ? null : refuse.laden;
}

/** K25. */
function whyNotClaim(state: State, squad: Squad): Why | null {
  const slot = claimableTask(state, squad);
  if (slot === null) return refuse['no-task'];
  if (taskKind(state, slot) === 'airdrop') return canCarry(state, squad, ENGINE_ITEM) ? null : refuse.laden;
  return hasUnhitObject(state) ? null : refuse['nothing-to-tell'];
}
