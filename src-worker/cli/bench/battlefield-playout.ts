import { END_HALF, enter, move, place, shoot, strike, withdraw } from '../../rules/battlefield/actions.ts';
import { MOST_ON_FIELD, MOST_SQUADS } from '../../rules/battlefield/army.ts';
import {
  backwardOf,
  campOf,
  CELL_COUNT,
  CELLS,
  COLUMNS,
  distance,
  enemyOf,
  entriesOf,
  NEIGHBOURS,
  SIDES,
  ZONES,
  type Cell,
} from '../../rules/battlefield/field.ts';
import { apply } from '../../rules/battlefield/play.ts';
import {
  actorOf,
  allowsAmbush,
  countInReserve,
  countOnField,
  firstSquadOf,
  hasAttacked,
  isOnField,
  isPlacing,
  NO_SQUAD,
  placeOf,
  RESERVE,
  rosterEndOf,
  rosterNumberOf,
  squadAt,
  stepOnField,
  stepsOf,
  troopOf,
  volleysOf,
  type Squad,
  type State,
} from '../../rules/battlefield/state.ts';
import type { Random } from '../../rules/random.ts';
import { NOBODY, type Action, type Seat } from '../../rules/rules.ts';

/** A lot that stands for no legal action now. */
const BLANK: Action = -1;

/** A squad that may still step or strike has four lots: back, forward, up and down. */
const WAY_BITS = 2;
const WAYS = 1 << WAY_BITS;
const BACK = 0;
const FORWARD = 1;
const OFF_FIELD: Cell = -1;

/** Only a step back leaves the field. At another edge it leads to the squad's own cell, which is never free. */
const STEPS = Int8Array.from(
  SIDES.flatMap((side) =>
    CELLS.flatMap((cell) =>
      [backwardOf(side), -backwardOf(side), -COLUMNS, COLUMNS].map((shift, way) =>
        NEIGHBOURS[cell].includes(cell + shift) ? cell + shift : way === BACK ? OFF_FIELD : cell,
      ),
    ),
  ),
);
const stepFrom = (side: Seat, cell: Cell, way: number): Cell =>
  STEPS[(side * CELL_COUNT + cell) * WAYS + way];

/** There are fewer than 2 to this power lots. */
const LOT_BITS = 9;

/** V8 compiles in the address of a typed array that has a buffer of its own. */
const pinnedInts = (length: number): Int32Array =>
  new Int32Array(new ArrayBuffer(length * Int32Array.BYTES_PER_ELEMENT));

/** A congruential series, which `Random` begins afresh for each playout. Its draws are much cheaper. */
const series = pinnedInts(1);
const MULTIPLIER = 0x915f_77f5 | 0;

/** Even to one part in 16,000. */
const drawLot = (lots: number): number => {
  const bits = series[0];
  series[0] = Math.imul(bits, MULTIPLIER) + 1;
  return Math.imul(bits >>> LOT_BITS, lots) >>> (32 - LOT_BITS);
};

/** 1 or 0. Counting by it spares a branch, which random play would have the processor mispredict. */
const isNegative = (value: number): number => value >>> 31;
const isCell = (place: Cell): number => isNegative(~place);

const marchers = pinnedInts(MOST_SQUADS);
const shooters = new Int32Array(MOST_SQUADS * MOST_SQUADS);
const targets = new Int32Array(shooters.length);

/** Gives a lot to each enemy that the squad could still bring within range, and returns the new count of such lots. */
function addVolleys(state: State, enemy: Seat, squad: Squad, count: number): number {
  const from = placeOf(state, squad);
  const beyond = troopOf(state, squad).range + stepsOf(state, squad) + 1;
  for (let target = firstSquadOf(enemy), end = rosterEndOf(state, enemy); target < end; target++) {
    const to = placeOf(state, target);
    shooters[count] = squad;
    targets[count] = target;
    count += isNegative(distance(from, Math.max(to, 0)) - beyond) & isCell(to);
  }
  return count;
}

function arrivalCells(state: State, side: Seat): readonly Cell[] {
  return isPlacing(state) ? ZONES[side] : entriesOf(side, allowsAmbush(state));
}

function arrivalLots(state: State, side: Seat): number {
  const waiting = countInReserve(state, side);
  if (waiting === 0 || countOnField(state, side) === MOST_ON_FIELD) return 0;
  return waiting * arrivalCells(state, side).length;
}

function arrival(state: State, side: Seat, lot: number): Action {
  const cells = arrivalCells(state, side);
  const cell = cells[lot % cells.length];
  if (squadAt(state, side, cell) !== NO_SQUAD) return BLANK;
  let squad = firstSquadOf(side);
  for (let ahead = (lot / cells.length) | 0; placeOf(state, squad) !== RESERVE || ahead-- > 0;) squad++;
  return (isPlacing(state) ? place : enter)(rosterNumberOf(squad), cell);
}

function ending(state: State, side: Seat): Action {
  return isPlacing(state) && countOnField(state, side) === 0 ? BLANK : END_HALF;
}

/** An engaged squad has no step forward, so that lot is its strike. The step back off the field withdraws. */
function march(state: State, side: Seat, squad: Squad, way: number): Action {
  const from = placeOf(state, squad);
  if (way !== BACK && squadAt(state, enemyOf(side), from) !== NO_SQUAD) {
    const canStrike = !hasAttacked(state, squad) && troopOf(state, squad).melee > 0;
    return way === FORWARD && canStrike ? strike(from) : BLANK;
  }
  if (stepsOf(state, squad) === 0) return BLANK;
  const to = stepFrom(side, from, way);
  if (to === OFF_FIELD) return withdraw(from);
  return squadAt(state, side, to) === NO_SQUAD ? move(from, to) : BLANK;
}

function volley(state: State, side: Seat, squad: Squad, target: Squad): Action {
  const from = placeOf(state, squad);
  const to = placeOf(state, target);
  const isOpen =
    distance(from, to) <= troopOf(state, squad).range &&
    squadAt(state, side, to) === NO_SQUAD &&
    squadAt(state, enemyOf(side), from) === NO_SQUAD;
  return isOpen ? shoot(from, to) : BLANK;
}

/**
 * Plays plain steps, and returns the first other action drawn. Each action that `listActions` would list has one
 * lot, and a blank is drawn again, so the draw is even although nothing is listed.
 */
function stepUntilAction(state: State, log?: Action[]): Action {
  const side = actorOf(state);
  const enemy = enemyOf(side);
  const goal = campOf(enemy);
  let marching = 0;
  let volleys = 0;
  const end = isPlacing(state) ? 0 : rosterEndOf(state, side);
  for (let squad = firstSquadOf(side); squad < end; squad++) {
    marchers[marching] = squad;
    marching += isCell(placeOf(state, squad));
    if (volleysOf(state, squad) > 0 && !hasAttacked(state, squad) && isOnField(state, squad))
      volleys = addVolleys(state, enemy, squad, volleys);
  }

  const others = volleys + 1 + arrivalLots(state, side);
  for (;;) {
    const lot = drawLot(marching * WAYS + others);
    const other = lot - marching * WAYS;
    let action: Action;
    if (other < 0) {
      const index = lot >> WAY_BITS;
      const squad = marchers[index];
      const from = placeOf(state, squad);
      const to = stepFrom(side, from, lot & (WAYS - 1));
      const steps = stepsOf(state, squad);
      if (to !== OFF_FIELD && to !== goal && steps > 0 && squadAt(state, enemy, from) === NO_SQUAD) {
        if (squadAt(state, side, to) !== NO_SQUAD) continue;
        stepOnField(state, squad, to);
        log?.push(move(from, to));
        if (squadAt(state, enemy, to) !== NO_SQUAD) continue;
        // A squad whose last step met no enemy gives its lots to the last marcher.
        const isSpent = isNegative(steps - 2);
        marching -= isSpent;
        marchers[index] = marchers[index + (marching - index) * isSpent];
        continue;
      }
      action = march(state, side, squad, lot & (WAYS - 1));
      if (steps === 0 && squadAt(state, enemy, from) === NO_SQUAD) marchers[index] = marchers[--marching];
    } else if (other < volleys) action = volley(state, side, shooters[other], targets[other]);
    else action = other === volleys ? ending(state, side) : arrival(state, side, other - volleys - 1);
    if (action !== BLANK) return action;
  }
}

/** Plays to the end, each action drawn evenly among those open. */
export function playBattleRandomly(state: State, random: Random, log?: Action[]): void {
  series[0] = random.seed();
  while (actorOf(state) !== NOBODY) {
    const action = stepUntilAction(state, log);
    log?.push(action);
    apply(state, action);
  }
}
