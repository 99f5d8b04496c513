import { NOBODY, type Seat } from '../rules.ts';
import { OBJECTS_OF_SIZE } from './range/layout.ts';
import { copyRange, createRange, enemyOf, RED, SIDES, TIMERS_IN_MINUTES, type Range } from './range/range.ts';
import type { Setup } from './setup.ts';
import { NOWHERE, PLACE_COUNT, RESPAWNS, WAREHOUSE, type Place } from './terrain.ts';

/** The clock counts minutes. With half a round to a turn, every timer runs out as K16 says. */
export const TURN_MINUTES = 5;
export const ROUND_MINUTES = 10;
export const HOUR = 60;

/** Red's squads are 0–3 and Blue's 4–7. */
export type Squad = number;
export const SQUADS_A_SIDE = 4;
export const NO_SQUAD: Squad = -1;
export const SQUADS_OF: readonly (readonly Squad[])[] = SIDES.map((side) =>
  Array.from({ length: SQUADS_A_SIDE }, (_, index) => side * SQUADS_A_SIDE + index),
);
export const sideOf = (squad: Squad): Seat => (squad < SQUADS_A_SIDE ? 0 : 1);
/** As players count them, from 1. */
export const numberOf = (squad: Squad): number => (squad % SQUADS_A_SIDE) + 1;

/** From least to most laden, as K22 ranks them. The values 1–3 are that many shells. */
export type Load = number;
export const UNLADEN: Load = 0;
export const MOST_SHELLS: Load = 3;
export const ENGINE: Load = 4;
export const CRATE: Load = 5;
export const shellsIn = (load: Load): number => (load <= MOST_SHELLS ? load : 0);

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
  readonly range: Range;
  readonly endsAt: number;
  phase: 'hiding' | 'orders' | 'over' | Draw;
  /** The side that is hiding its objects, or whose turn it is. */
  side: Seat;
  /** The side before whose turn this round's events begin. */
  eventSide: Seat;
  resigned: Seat;
  shellTaken: boolean;
  gasUntil: number;
  gunsmithPlace: Place;
  gunsmithUntil: number;
  readonly slots: Int16Array;
}

/** A task may outlast the drawing of the next by one turn, so two can be open. */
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
const TASK_KIND = HIDDEN + SIDES.length * OBJECTS_OF_SIZE.length;
const TASK_PLACE = TASK_KIND + TASK_SLOTS.length;
const TASK_UNTIL = TASK_PLACE + TASK_SLOTS.length;
const TASK_HELD = TASK_UNTIL + TASK_SLOTS.length;
const SLOT_COUNT = TASK_HELD + TASK_SLOTS.length * SIDES.length;

export function createState({ hours, immunity }: Setup): State {
  const slots = new Int16Array(SLOT_COUNT)
    .fill(WAREHOUSE, CRATE_PLACE, HULL)
    .fill(IN_CRATE, HULL, HIDDEN)
    .fill(NOWHERE, TASK_PLACE, TASK_UNTIL);
  for (const side of SIDES) {
    for (const squad of SQUADS_OF[side]) slots[PLACE + squad] = RESPAWNS[side];
    slots[PRESENT + side * PLACE_COUNT + RESPAWNS[side]] = SQUADS_A_SIDE;
  }
  return {
    range: createRange(immunity ? TIMERS_IN_MINUTES : { ...TIMERS_IN_MINUTES, immunity: 0 }),
    endsAt: hours * HOUR,
    phase: 'hiding',
    side: RED,
    eventSide: NOBODY,
    resigned: NOBODY,
    shellTaken: false,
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
  to.shellTaken = from.shellTaken;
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
  state.slots[HIDDEN + side * OBJECTS_OF_SIZE.length + size];

export function countHidden(state: State, side: Seat, size: number): void {
  state.slots[HIDDEN + side * OBJECTS_OF_SIZE.length + size]++;
}

export const TASK_KINDS = ['outpost', 'airdrop', 'informer'] as const;
export type TaskKind = (typeof TASK_KINDS)[number];

export const taskKind = (state: State, slot: number): TaskKind => TASK_KINDS[state.slots[TASK_KIND + slot]];
/** NOWHERE if the slot holds no open task. */
export const taskPlace = (state: State, slot: number): Place => state.slots[TASK_PLACE + slot];
export const taskUntil = (state: State, slot: number): number => state.slots[TASK_UNTIL + slot];
/** Whether the side held the task's place as its last turn ended. */
export const wasTaskHeld = (state: State, slot: number, side: Seat): boolean =>
  state.slots[TASK_HELD + slot * SIDES.length + side] === 1;

export function setTaskHeld(state: State, slot: number, side: Seat, held: boolean): void {
  state.slots[TASK_HELD + slot * SIDES.length + side] = held ? 1 : 0;
}

export function openTask(state: State, slot: number, kind: TaskKind, place: Place, until: number): void {
  state.slots[TASK_KIND + slot] = TASK_KINDS.indexOf(kind);
  state.slots[TASK_PLACE + slot] = place;
  state.slots[TASK_UNTIL + slot] = until;
  for (const side of SIDES) setTaskHeld(state, slot, side, false);
}

export function closeTask(state: State, slot: number): void {
  state.slots[TASK_PLACE + slot] = NOWHERE;
}
