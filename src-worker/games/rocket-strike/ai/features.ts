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
import { CRATE, ENGINE, shellsIn, UNLADEN, type Load } from '../rules/squad.ts';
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
  squadsAt,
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
/** Crowds are counted up to this many. */
const CROWDS = 3;
/** A prize is no, one, two, or more turns away. */
const TRIPS = 4;
/** The extra tasks, then the Gunsmith. */
const PRIZES = TASK_KINDS.length + 1;
const GUNSMITH = TASK_KINDS.length;
/** The last few turns each have an input of their own. */
const LAST_TURNS = 6;

export const rows = new Rows(32);

const GAME = rows.take('game', {
  bias: 1,
  estimate: 1,
  pastTheHour: HOUR / TURN_MINUTES,
  turnsLeft: LAST_TURNS,
});
/** The actor's side has the rows from here on, and the other side has as many again. */
const FIRST_SIDE_ROW = rows.count;
const SIDE = rows.take('side', {
  bias: 1,
  turnsLeft: LAST_TURNS,
  squad: LOAD_KINDS * PLACE_COUNT,
  moreShells: PLACE_COUNT,
  resting: 1,
  comrades: CROWDS * PLACE_COUNT,
  enemies: CROWDS * PLACE_COUNT,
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

/** A match as a turn begins, before its events are drawn: a group for each side. It holds nothing of the grids. */
export class Features {
  #inputs!: Inputs;
  #shift = 0;

  /** `estimate` is the actor's lead by the plain formula. */
  describe(state: State, estimate: number, inputs: Inputs): void {
    this.#inputs = inputs;
    const turns = turnsLeft(state, state.side);
    for (let pool = 0; pool < SIDES.length; pool++) {
      const side = state.side ^ pool;
      this.#shift = pool * ROWS_A_SIDE;
      this.#add(SIDE.bias);
      if (turns <= LAST_TURNS) this.#add(SIDE.turnsLeft + turns - 1);
      this.#describeSquads(state, side);
      this.#describeWeapons(state, side);
      this.#describeEvents(state, side);
      inputs.endGroup(pool);
    }
    inputs.add(GAME.bias, 1);
    inputs.add(GAME.estimate, estimate);
    inputs.add(GAME.pastTheHour + (state.range.now % HOUR) / TURN_MINUTES, 1);
    if (turns <= LAST_TURNS) inputs.add(GAME.turnsLeft + turns - 1, 1);
  }

  #add(row: number, value = 1): void {
    this.#inputs.add(this.#shift + row, value);
  }

  #describeSquads(state: State, side: Seat): void {
    const names = AS_RED[side];
    for (const squad of state.squads[side]) {
      const place = names[placeOf(state, squad)];
      const load = loadOf(state, squad);
      this.#add(
        hasFlag(state, squad, RESTING) ? SIDE.resting : SIDE.squad + kindOf(load) * PLACE_COUNT + place,
      );
      if (shellsIn(load) > 1) this.#add(SIDE.moreShells + place, shellsIn(load) - 1);
    }
    for (let place = 0; place < PLACE_COUNT; place++) {
      const comrades = Math.min(CROWDS, squadsAt(state, side, place) - 1);
      const enemies = Math.min(CROWDS, squadsAt(state, enemyOf(side), place));
      if (comrades > 0) this.#add(SIDE.comrades + (comrades - 1) * PLACE_COUNT + names[place]);
      if (enemies > 0) this.#add(SIDE.enemies + (enemies - 1) * PLACE_COUNT + names[place]);
    }
  }

  #describeWeapons(state: State, side: Seat): void {
    const { range } = state;
    this.#add(SIDE.rocket + hullStateOf(state, side) * PLACE_COUNT + AS_RED[side][crateAt(state, side)]);
    if (enginesInHand(state, side) > 0) this.#add(SIDE.engineInHand);
    if (enginesDownAt(state, side, LAUNCHER) > 0) this.#add(SIDE.engineDown);
    this.#add(SIDE.shellsDown, shellsDownAt(state, side, MORTAR) / state.rules.squadShells);
    for (let request = 0; request < requestCount(range, side); request++) {
      this.#add(SIDE.request + Math.floor((requestDue(range, side, request) - range.now) / ROUND_MINUTES));
    }
    for (const site of SITES) {
      if (!isDisabled(range, site)) continue;
      this.#add(SIDE.disabled + site);
      this.#add(SIDE.repairWait + site, (repairedAt(range, site) - range.now) / range.timers.repair);
    }
  }

  #describeEvents(state: State, side: Seat): void {
    if (isGassed(state)) this.#add(SIDE.gas + Number(state.gasUntil > state.range.now + TURN_MINUTES));
    if (state.phase === 'gas') this.#add(SIDE.gasDue);
    this.#describePrize(state, side, GUNSMITH, state.gunsmithPlace, state.gunsmithUntil);
    for (const slot of TASK_SLOTS) {
      const prize = TASK_KINDS.indexOf(taskKind(state, slot));
      this.#describePrize(state, side, prize, taskPlace(state, slot), taskUntil(state, slot));
      if (taskPlace(state, slot) !== NOWHERE && turnsHeld(state, slot, side) > 0) this.#add(SIDE.outpostHeld);
    }
  }

  #describePrize(state: State, side: Seat, prize: number, place: Place, until: number): void {
    if (place === NOWHERE) return;
    const own = tripTo(state, side, prize, place, until);
    const enemy = tripTo(state, enemyOf(side), prize, place, until);
    this.#add(SIDE.prize + (prize * TRIPS + own) * TRIPS + enemy);
    this.#add(SIDE.prizePlace + AS_RED[side][place]);
  }
}
