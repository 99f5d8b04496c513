import { NO_ACTION, siteShot } from '../rules/actions.ts';
import { whyNotOrder } from '../rules/legality.ts';
import { shellsAt } from '../rules/loads.ts';
import { obey } from '../rules/orders.ts';
import type { Weapon } from '../rules/range/events.ts';
import { LAUNCHER, MORTAR, NO_SITE, SITES } from '../rules/range/range.ts';
import { shotsToDisable } from '../rules/range/shots.ts';
import { styleOf } from '../rules/setup.ts';
import { UNLADEN, type Squad } from '../rules/squad.ts';
import {
  copyState,
  crateDownAt,
  isGassed,
  loadOf,
  mayTakeShell,
  placeOf,
  type State,
} from '../rules/state.ts';
import { hasUnhitObject } from '../rules/tasks.ts';
import { ARSENAL, EXITS, NOWHERE, RESPAWNS, type Place } from '../rules/terrain.ts';
import { choreOf, RUN_ENGINES, RUN_SHELLS, TEND_ROCKET, type Errand } from '../standing-orders/errands.ts';
import { fireOrder, squadOrder } from './order.ts';
import { dutyOf, missionTarget, scriptedDestination } from './script.ts';

/** Seven destinations from the arsenal, each with up to four errands, and the script's own order. */
export const MOST_CANDIDATES = 29;

/** The script's order first; then every other destination, with each load that could be taken on the way. */
export function listSquadOrders(state: State, squad: Squad, scratch: State, out: Int32Array): number {
  const duty = dutyOf(state, squad);
  const scripted = foreseenDestination(state, squad, duty, scratch);
  const here = placeOf(state, squad);
  const exits = EXITS[state.side][here];
  const crate = crateDownAt(state, state.side);
  const style = styleOf(state.setup, state.side);
  const { wrecked } = state.setup;
  const wantsShell = style !== 'rocketry' && !wrecked.includes(MORTAR) && mayTakeShell(state);
  const wantsRocket = style !== 'shelling' && !wrecked.includes(LAUNCHER);
  let count = 0;
  out[count++] = squadOrder(squad, duty);
  for (let index = -1; index < exits.length; index++) {
    const to = index < 0 ? here : exits[index];
    if (to === RESPAWNS[state.side] || (to === ARSENAL && isGassed(state))) continue;
    if (to !== scripted) out[count++] = squadOrder(squad, duty, to);
    if (loadOf(state, squad) !== UNLADEN) continue;
    if ((here === ARSENAL || to === ARSENAL) && !isGassed(state)) {
      if (duty !== RUN_SHELLS && wantsShell) out[count++] = squadOrder(squad, RUN_SHELLS, to);
      if (duty !== RUN_ENGINES && wantsRocket) out[count++] = squadOrder(squad, RUN_ENGINES, to);
    }
    if ((here === crate || to === crate) && duty !== TEND_ROCKET && wantsRocket)
      out[count++] = squadOrder(squad, TEND_ROCKET, to);
  }
  return count;
}

/** Where the script would walk after its chores, or NOWHERE if that hangs on a die. */
function foreseenDestination(state: State, squad: Squad, errand: Errand, scratch: State): Place {
  copyState(state, scratch);
  while (scratch.phase === 'orders') {
    const chore = choreOf(scratch, squad, errand);
    if (chore === NO_ACTION) return scriptedDestination(scratch, squad, errand);
    obey(scratch, chore);
  }
  return NOWHERE;
}

/** The mission's target or else the grid; then the sites that can be disabled at once, or any once the grid is spent. */
export function listTargets(state: State, weapon: Weapon, out: Int32Array): number {
  const gridIsSpent = !hasUnhitObject(state);
  const shots = weapon === 'rocket' ? 1 : shellsAt(state, state.side, MORTAR);
  let count = 0;
  const wanted = missionTarget(state, weapon);
  if (wanted !== NO_SITE || !gridIsSpent) out[count++] = fireOrder(wanted);
  for (const site of SITES) {
    if (site === wanted || whyNotOrder(state, siteShot(weapon, site))) continue;
    if (gridIsSpent || shotsToDisable(state.range, state.side, weapon, site) <= shots)
      out[count++] = fireOrder(site);
  }
  if (count === 0) out[count++] = fireOrder(NO_SITE);
  return count;
}
