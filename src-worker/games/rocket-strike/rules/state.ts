import { NOBODY, type Seat } from '#worker/core/game.ts';
import { SIZE_SLOTS } from './range/layout.ts';
import {
  addPoints,
  BLUE,
  copyRange,
  createRange,
  enemyOf,
  RED,
  setRepairedAt,
  SIDES,
  SITES,
  timersInMinutes,
  type Range,
  type Site,
} from './range/range.ts';
import { HOUR, ROUND_MINUTES, rulesOf, type Rules } from './ruleset.ts';
import type { Setup } from './setup.ts';
import { CRATE, sideOf, SQUADS_A_SIDE, SQUADS_OF, type Load, type Squad } from './squad.ts';
import { NOWHERE, PLACE_COUNT, WAREHOUSE, type Place } from './terrain.ts';

/** A squad's flags. */
export const WALKED = 1;
export const WORKED = 2;
/** It will miss its side's next turn, or is missing this one. */
export const RESTING = 4;

/** Where a hull is, when it is not lying in a wood. */
export const IN_CRATE = -1;
export const ASSEMBLED = -2;
export const IN_FLIGHT = -3;

/** A die or a lot that is due. */
export type Draw = 'starter' | 'lot' | 'gas' | 'gunsmith' | 'task' | 'fall' | 'search' | 'informer' | 'duel';

export interface State {
  readonly setup: Setup;
  readonly rules: Rules;
  /** By side: those that take part, which in a mission may be fewer than four. */
  readonly squads: readonly (readonly Squad[])[];
  readonly range: Range;
  readonly endsAt: number;
  phase: 'hiding' | 'orders' | 'over' | Draw;
  /** The side that is hiding its objects, or whose turn it is. */
  side: Seat;
  /** The side before whose turn this round's events begin. */
  eventSide: Seat;
  resigned: Seat;
  /** From the arsenal, in this turn. */
  shellsTaken: number;
  gasUntil: number;
  gunsmithPlace: Place;
  gunsmithUntil: number;
  readonly slots: Int16Array;
}

/** A task may outlast the drawing of the next, so two can be open. */
export const TASK_SLOTS: readonly number[] = [0, 1];

const SQUAD_COUNT = SIDES.length * SQUADS_A_SIDE;
const SIDE_PLACES = SIDES.length * PLACE_COUNT;

const PLACE = 0;
const LOAD = PLACE + SQUAD_COUNT;
const FLAGS = LOAD + SQUAD_COUNT;
const PRESENT = FLAGS + SQUAD_COUNT;
const SHELL_PILE = PRESENT + SIDE_PLACES;
const ENGINE_PILE = SHELL_PILE + SIDE_PLACES;
const CRATE_PLACE = ENGINE_PILE + SIDE_PLACES;
const HULL = CRATE_PLACE + SIDES.length;
const HIDDEN = HULL + SIDES.length;
const TASK_KIND = HIDDEN + SIDES.length * SIZE_SLOTS;
const TASK_PLACE = TASK_KIND + TASK_SLOTS.length;
const TASK_UNTIL = TASK_PLACE + TASK_SLOTS.length;
const TASK_HELD = TASK_UNTIL + TASK_SLOTS.length;
const LOSSES = TASK_HELD + TASK_SLOTS.length * SIDES.length;
const KNOCKOUTS = LOSSES + SIDES.length;
const SLOT_COUNT = KNOCKOUTS + SIDES.length * SITES.length;

const squadsOf = ({ posts }: Setup, side: Seat): Squad[] => SQUADS_OF[side].slice(0, posts[side].length);

export function createState(setup: Setup): State {
  const endsAt = setup.hours * HOUR;
  const rules = rulesOf(setup.ruleset);
  const timers = timersInMinutes(rules);
  const range = createRange(rules, setup.immunity ? timers : { ...timers, immunity: 0 });
  for (const site of setup.wrecked) setRepairedAt(range, site, endsAt);
  const slots = new Int16Array(SLOT_COUNT)
    .fill(WAREHOUSE, CRATE_PLACE, HULL)
    .fill(IN_CRATE, HULL, HIDDEN)
    .fill(NOWHERE, TASK_PLACE, TASK_UNTIL);
  for (const side of SIDES) {
    addPoints(range, side, setup.points[side]);
    for (const [index, { place, load }] of setup.posts[side].entries()) {
      slots[PLACE + SQUADS_OF[side][index]] = place;
      slots[LOAD + SQUADS_OF[side][index]] = load;
      slots[PRESENT + side * PLACE_COUNT + place]++;
      if (load === CRATE) slots[CRATE_PLACE + side] = NOWHERE;
    }
  }
  return {
    setup,
    rules,
    // Not by `map`: once V8 has optimised that, it gives another kind of array, and the search is compiled again.
    squads: [squadsOf(setup, RED), squadsOf(setup, BLUE)],
    range,
    endsAt,
    phase: 'hiding',
    side: RED,
    eventSide: NOBODY,
    resigned: NOBODY,
    shellsTaken: 0,
    gasUntil: 0,
    gunsmithPlace: NOWHERE,
    gunsmithUntil: 0,
    slots,
  };
}

export function copyState(from: State, to: State): void {
  copyRange(from.range, to.range);
  to.phase = from.phase;
  to.side = from.side;
  to.eventSide = from.eventSide;
  to.resigned = from.resigned;
  to.shellsTaken = from.shellsTaken;
  to.gasUntil = from.gasUntil;
  to.gunsmithPlace = from.gunsmithPlace;
  to.gunsmithUntil = from.gunsmithUntil;
  to.slots.set(from.slots);
}

/** The turns that the side has yet to finish. */
export function turnsLeft(state: State, side: Seat): number {
  const rounds = (state.endsAt - state.range.now) / ROUND_MINUTES;
  return side === state.side ? Math.ceil(rounds) : Math.floor(rounds);
}

/** K20. */
export const mayTakeShell = (state: State): boolean => state.shellsTaken < state.rules.arsenalShells;

export const isGassed = (state: State): boolean => state.range.now < state.gasUntil;

export const placeOf = (state: State, squad: Squad): Place => state.slots[PLACE + squad];
export const loadOf = (state: State, squad: Squad): Load => state.slots[LOAD + squad];
export const hasFlag = (state: State, squad: Squad, flags: number): boolean =>
  (state.slots[FLAGS + squad] & flags) !== 0;
export const squadsAt = (state: State, side: Seat, place: Place): number =>
  state.slots[PRESENT + side * PLACE_COUNT + place];

export const enemiesAt = (state: State, side: Seat, place: Place): number =>
  squadsAt(state, enemyOf(side), place);
export const canWalk = (state: State, squad: Squad): boolean => !hasFlag(state, squad, WALKED | RESTING);

/** K18. */
export const holds = (state: State, side: Seat, place: Place): boolean =>
  squadsAt(state, side, place) > 0 && enemiesAt(state, side, place) === 0;

export function moveSquad(state: State, squad: Squad, to: Place): void {
  const present = PRESENT + sideOf(squad) * PLACE_COUNT;
  state.slots[present + placeOf(state, squad)]--;
  state.slots[present + to]++;
  state.slots[PLACE + squad] = to;
}

export function setLoad(state: State, squad: Squad, load: Load): void {
  state.slots[LOAD + squad] = load;
}

export function addFlag(state: State, squad: Squad, flag: number): void {
  state.slots[FLAGS + squad] |= flag;
}

export function clearFlags(state: State, squad: Squad): void {
  state.slots[FLAGS + squad] = 0;
}

export const shellsDownAt = (state: State, side: Seat, place: Place): number =>
  state.slots[SHELL_PILE + side * PLACE_COUNT + place];
export const enginesDownAt = (state: State, side: Seat, place: Place): number =>
  state.slots[ENGINE_PILE + side * PLACE_COUNT + place];
/** NOWHERE while a squad carries it. */
export const crateDownAt = (state: State, side: Seat): Place => state.slots[CRATE_PLACE + side];
/** IN_CRATE, ASSEMBLED, IN_FLIGHT, or the wood where it fell. */
export const hullOf = (state: State, side: Seat): number => state.slots[HULL + side];

export function addShellsDown(state: State, side: Seat, place: Place, count: number): void {
  state.slots[SHELL_PILE + side * PLACE_COUNT + place] += count;
}

export function addEnginesDown(state: State, side: Seat, place: Place, count: number): void {
  state.slots[ENGINE_PILE + side * PLACE_COUNT + place] += count;
}

export function setCrateDown(state: State, side: Seat, place: Place): void {
  state.slots[CRATE_PLACE + side] = place;
}

export function setHull(state: State, side: Seat, hull: number): void {
  state.slots[HULL + side] = hull;
}

export const hiddenOfSize = (state: State, side: Seat, size: number): number =>
  state.slots[HIDDEN + side * SIZE_SLOTS + size];

export function countHidden(state: State, side: Seat, size: number): void {
  state.slots[HIDDEN + side * SIZE_SLOTS + size]++;
}

/** How often the side's squads have been beaten or gassed. */
export const lossesOf = (state: State, side: Seat): number => state.slots[LOSSES + side];
/** How often the side has disabled the site. */
export const knockoutsOf = (state: State, side: Seat, site: Site): number =>
  state.slots[KNOCKOUTS + side * SITES.length + site];

export function countLoss(state: State, side: Seat): void {
  state.slots[LOSSES + side]++;
}

export function countKnockout(state: State, side: Seat, site: Site): void {
  state.slots[KNOCKOUTS + side * SITES.length + site]++;
}

export const TASK_KINDS = ['outpost', 'airdrop', 'informer'] as const;
export type TaskKind = (typeof TASK_KINDS)[number];

export const taskKind = (state: State, slot: number): TaskKind => TASK_KINDS[state.slots[TASK_KIND + slot]];
/** NOWHERE if the slot holds no open task. */
export const taskPlace = (state: State, slot: number): Place => state.slots[TASK_PLACE + slot];
export const taskUntil = (state: State, slot: number): number => state.slots[TASK_UNTIL + slot];
/** How many of the side's turns in a row have ended with it holding the task's place. */
export const turnsHeld = (state: State, slot: number, side: Seat): number =>
  state.slots[TASK_HELD + slot * SIDES.length + side];

export function setTurnsHeld(state: State, slot: number, side: Seat, turns: number): void {
  state.slots[TASK_HELD + slot * SIDES.length + side] = turns;
}

export function openTask(state: State, slot: number, kind: TaskKind, place: Place, until: number): void {
  state.slots[TASK_KIND + slot] = TASK_KINDS.indexOf(kind);
  state.slots[TASK_PLACE + slot] = place;
  state.slots[TASK_UNTIL + slot] = until;
  for (const side of SIDES) setTurnsHeld(state, slot, side, 0);
}

export function closeTask(state: State, slot: number): void {
  state.slots[TASK_PLACE + slot] = NOWHERE;
}
