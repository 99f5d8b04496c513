import { Rows, type Inputs } from '#worker/ai/value/network.ts';
import type { Seat } from '#worker/core/game.ts';
import { crateAt } from '../rules/loads.ts';
import {
  enemyOf,
  isDisabled,
  LAUNCHER,
  MORTAR,
  RED,
  repairedAt,
  requestCount,
  requestDue,
  SIDES,
  SITES,
} from '../rules/range/range.ts';
import { HOUR, ROUND_MINUTES, TURN_MINUTES } from '../rules/ruleset.ts';
import { CRATE, ENGINE, shellsIn, SQUADS_A_SIDE, UNLADEN, type Load } from '../rules/squad.ts';
import {
  ASSEMBLED,
  enginesDownAt,
  hasFlag,
  hullOf,
  IN_CRATE,
  isGassed,
  loadOf,
  placeOf,
  RESTING,
  shellsDownAt,
  TASK_KINDS,
  TASK_SLOTS,
  taskKind,
  taskPlace,
  taskUntil,
  turnsHeld,
  turnsLeft,
  type State,
} from '../rules/state.ts';
import {
  ALL_PLACES,
  distance,
  FIELDS,
  NOWHERE,
  PLACE_COUNT,
  RESPAWNS,
  WOODS,
  type Place,
} from '../rules/terrain.ts';
import { enginesInHand } from '../standing-orders/errands.ts';

/** Unladen, shells, engine, crate. */
const LOAD_KINDS = 4;
/** In its crate, assembled, in the side's own wood, in the other. */
const HULL_STATES = 4;
/** The second, third and fourth squad at a place each have an input. */
const CROWDS = SQUADS_A_SIDE - 1;
/** A prize is no, one, two, or more turns away. */
const TRIPS = 4;
/** The extra tasks, then the Gunsmith. */
const PRIZES = TASK_KINDS.length + 1;
const GUNSMITH = TASK_KINDS.length;
/** Comes before the tasks' slots. */
const GUNSMITH_SLOT = -1;
/** The last few turns each have an input of their own. */
const LAST_TURNS = 6;

/** Within the rows of one side's squads, all but the last by place. The first are by load. */
const MORE_SHELLS = LOAD_KINDS * PLACE_COUNT;
const CROWD = MORE_SHELLS + PLACE_COUNT;
const RESTS = CROWD + CROWDS * PLACE_COUNT;
const SQUAD_ROWS = RESTS + 1;

export const rows = new Rows(48);

const GAME = rows.take('game', {
  bias: 1,
  estimate: 1,
  turnsLeft: LAST_TURNS,
});
/** The actor's side has the rows from here on, and the other side has as many again. */
const FIRST_SIDE_ROW = rows.count;
const SIDE = rows.take('side', {
  bias: 1,
  pastTheHour: HOUR / TURN_MINUTES,
  turnsLeft: LAST_TURNS,
  own: SQUAD_ROWS,
  enemies: SQUAD_ROWS,
  /** By the hull's state, then the crate's place. */
  rocket: HULL_STATES * PLACE_COUNT,
  engineInHand: 1,
  engineDown: 1,
  shellsDown: 1,
  /** By the rounds until it is answered. */
  request: 3,
  disabled: SITES.length,
  repairWait: SITES.length,
  /** By whether it lasts into the next turn. */
  gas: 2,
  gasDue: 1,
  /** By its kind, then the side's trip to it, then the enemy's. */
  prize: PRIZES * TRIPS * TRIPS,
  prizePlace: PLACE_COUNT,
  outpostHeld: 1,
});
const ROWS_A_SIDE = rows.repeatForEnemy(FIRST_SIDE_ROW);

/** By side: each place as it would be called if the side were Red. */
const AS_RED: readonly (readonly Place[])[] = SIDES.map((side) =>
  ALL_PLACES.map((place) => {
    const pair = [WOODS, FIELDS, RESPAWNS].find((places) => places.includes(place));
    return pair && side !== RED ? pair[enemyOf(pair.indexOf(place))] : place;
  }),
);

const kindOf = (load: Load): number => (load === CRATE ? 3 : load === ENGINE ? 2 : Math.min(load, 1));

function hullStateOf(state: State, side: Seat): number {
  const hull = hullOf(state, side);
  if (hull === IN_CRATE) return 0;
  if (hull === ASSEMBLED) return 1;
  return hull === WOODS[side] ? 2 : 3;
}

/** The most that a squad may carry, if it is to take the prize. */
function heaviestTaker({ rules }: State, prize: number): Load {
  if (prize === GUNSMITH) return rules.squadShells - 1;
  return TASK_KINDS[prize] === 'airdrop' ? UNLADEN : CRATE;
}

function tripTo(state: State, side: Seat, prize: number, place: Place, until: number): number {
  const heaviest = heaviestTaker(state, prize);
  let soonest = TRIPS - 1;
  for (const squad of state.squads[side]) {
    if (loadOf(state, squad) > heaviest) continue;
    const turns = distance(side, placeOf(state, squad), place) + Number(hasFlag(state, squad, RESTING));
    soonest = Math.min(soonest, turns);
  }
  const firstTurn = state.range.now + (side === state.side ? 0 : TURN_MINUTES);
  return firstTurn + Math.max(0, soonest - 1) * ROUND_MINUTES < until ? soonest : TRIPS - 1;
}

/** `names` are the places as the describing side calls them. */
function describeSquads(
  state: State,
  side: Seat,
  names: readonly Place[],
  first: number,
  inputs: Inputs,
): void {
  // Two bits a place count the squads seen there.
  let seen = 0;
  for (const squad of state.squads[side]) {
    if (hasFlag(state, squad, RESTING)) {
      inputs.add(first + RESTS, 1);
      continue;
    }
    const place = names[placeOf(state, squad)];
    const load = loadOf(state, squad);
    const before = (seen >> (2 * place)) & 3;
    seen += 1 << (2 * place);
    inputs.add(first + kindOf(load) * PLACE_COUNT + place, 1);
    if (before > 0) inputs.add(first + CROWD + (before - 1) * PLACE_COUNT + place, 1);
    if (shellsIn(load) > 1) inputs.add(first + MORE_SHELLS + place, load - 1);
  }
}

/** Here and below, `shift` is how far on the side's rows are. */
function describeWeapons(state: State, side: Seat, shift: number, inputs: Inputs): void {
  const { range } = state;
  inputs.add(
    shift + SIDE.rocket + hullStateOf(state, side) * PLACE_COUNT + AS_RED[side][crateAt(state, side)],
    1,
  );
  if (enginesInHand(state, side) > 0) inputs.add(shift + SIDE.engineInHand, 1);
  if (enginesDownAt(state, side, LAUNCHER) > 0) inputs.add(shift + SIDE.engineDown, 1);
  inputs.add(shift + SIDE.shellsDown, shellsDownAt(state, side, MORTAR) / state.rules.squadShells);
  for (let request = 0; request < requestCount(range, side); request++) {
    const rounds = Math.floor((requestDue(range, side, request) - range.now) / ROUND_MINUTES);
    inputs.add(shift + SIDE.request + rounds, 1);
  }
  for (let site = 0; site < SITES.length; site++) {
    if (!isDisabled(range, site)) continue;
    inputs.add(shift + SIDE.disabled + site, 1);
    inputs.add(shift + SIDE.repairWait + site, (repairedAt(range, site) - range.now) / range.timers.repair);
  }
}

function describeEvents(state: State, side: Seat, shift: number, inputs: Inputs): void {
  if (isGassed(state))
    inputs.add(shift + SIDE.gas + Number(state.gasUntil > state.range.now + TURN_MINUTES), 1);
  if (state.phase === 'gas') inputs.add(shift + SIDE.gasDue, 1);
  for (let slot = GUNSMITH_SLOT; slot < TASK_SLOTS.length; slot++) {
    const isTask = slot !== GUNSMITH_SLOT;
    const place = isTask ? taskPlace(state, slot) : state.gunsmithPlace;
    if (place === NOWHERE) continue;
    const prize = isTask ? TASK_KINDS.indexOf(taskKind(state, slot)) : GUNSMITH;
    const until = isTask ? taskUntil(state, slot) : state.gunsmithUntil;
    const own = tripTo(state, side, prize, place, until);
    const enemy = tripTo(state, enemyOf(side), prize, place, until);
    inputs.add(shift + SIDE.prize + (prize * TRIPS + own) * TRIPS + enemy, 1);
    inputs.add(shift + SIDE.prizePlace + AS_RED[side][place], 1);
    if (isTask && turnsHeld(state, slot, side) > 0) inputs.add(shift + SIDE.outpostHeld, 1);
  }
}

/**
 * A match as a turn begins, before its events are drawn: a group for each side. It holds nothing of the grids.
 * `estimate` is the actor's lead by the plain formula.
 */
export function describe(state: State, estimate: number, inputs: Inputs): void {
  const turns = turnsLeft(state, state.side);
  const minute = (state.range.now % HOUR) / TURN_MINUTES;
  for (let pool = 0; pool < SIDES.length; pool++) {
    const side = state.side ^ pool;
    const shift = pool * ROWS_A_SIDE;
    inputs.add(shift + SIDE.bias, 1);
    inputs.add(shift + SIDE.pastTheHour + minute, 1);
    if (turns <= LAST_TURNS) inputs.add(shift + SIDE.turnsLeft + turns - 1, 1);
    describeSquads(state, side, AS_RED[side], shift + SIDE.own, inputs);
    describeSquads(state, enemyOf(side), AS_RED[side], shift + SIDE.enemies, inputs);
    describeWeapons(state, side, shift, inputs);
    describeEvents(state, side, shift, inputs);
    inputs.endGroup(pool);
  }
  inputs.add(GAME.bias, 1);
  inputs.add(GAME.estimate, estimate);
  if (turns <= LAST_TURNS) inputs.add(GAME.turnsLeft + turns - 1, 1);
}
