import { NOBODY, type Outcome, type Seat } from '../rules.ts';
import { MOST_SQUADS } from './army.ts';
import { CELL_COUNT, enemyOf, SIDES, type Cell } from './field.ts';
import type { Setup } from './setup.ts';
import { menWith, TROOP_IDS, troopNamed, TROOPS, type Troop } from './troops.ts';

/** A whole battle, to be read and changed only through this file. */
export type State = Int16Array;

/** A's roster, then B's. */
export type Squad = number;
export const NO_SQUAD = -1;
const SQUAD_COUNT = 2 * MOST_SQUADS;

/** Where a squad is when it is in no cell. */
export const RESERVE = -1;
export const WITHDRAWN = -2;
export const DESTROYED = -3;

const CAUSES = [
  'camp',
  'destroyed',
  'abandoned',
  'resigned',
  'field-points',
  'kills',
  'draw',
  'held',
  'race',
  'chief',
] as const;
export type Cause = (typeof CAUSES)[number];

export interface BattleOutcome extends Outcome {
  readonly cause: Cause;
}

const ACTOR = 0;
const ROUND = 1;
const WINNER = 2;
const CAUSE = 3;
const AMBUSH = 4;
const LAST_ROUND = 5;
const HOLDER = 6;
const POINTS_TO_WIN = 7;
// For each side:
const CHIEF = 8;
const POSTED = CHIEF + 2;
const ROSTER_SIZE = POSTED + 2;
const ON_FIELD = ROSTER_SIZE + 2;
const IN_RESERVE = ON_FIELD + 2;
const FIELD_POINTS = IN_RESERVE + 2;
// For each squad:
const TYPE = FIELD_POINTS + 2;
const MUSTERED = TYPE + SQUAD_COUNT;
const HEALTH = MUSTERED + SQUAD_COUNT;
const MEN = HEALTH + SQUAD_COUNT;
const PLACE = MEN + SQUAD_COUNT;
const STEPS = PLACE + SQUAD_COUNT;
const VOLLEYS = STEPS + SQUAD_COUNT;
const ATTACKED = VOLLEYS + SQUAD_COUNT;
// For each side and cell:
const OCCUPANT = ATTACKED + SQUAD_COUNT;
const SIZE = OCCUPANT + 2 * CELL_COUNT;

/** The armies as they arrive. `openBattle` makes a battle of it. */
export function createState({ armies, ambush, terms }: Setup): State {
  const state = new Int16Array(SIZE).fill(NO_SQUAD, OCCUPANT);
  state[AMBUSH] = Number(ambush);
  state[LAST_ROUND] = terms.rounds;
  state[HOLDER] = terms.holder ?? NOBODY;
  state[POINTS_TO_WIN] = terms.pointsToWin ?? 0;
  for (const side of SIDES) {
    const chief = terms.chiefs[side];
    state[CHIEF + side] = chief === null ? NO_SQUAD : firstSquadOf(side) + chief - 1;
    state[POSTED + side] = Number(terms.posts[side] !== null);
    state[ROSTER_SIZE + side] = state[IN_RESERVE + side] = armies[side].length;
    for (const [index, { type, men }] of armies[side].entries()) {
      const squad = firstSquadOf(side) + index;
      state[TYPE + squad] = TROOP_IDS.indexOf(type);
      state[MUSTERED + squad] = men;
      state[PLACE + squad] = RESERVE;
      state[VOLLEYS + squad] = troopNamed(type).volleys;
      setHealth(state, squad, men * troopNamed(type).toughness);
      setPlace(state, squad, terms.posts[side]?.[index] ?? RESERVE);
    }
  }
  return state;
}

export const actorOf = (state: State): Seat => state[ACTOR];
export const roundOf = (state: State): number => state[ROUND];
export const isPlacing = (state: State): boolean => state[ROUND] === 0;
export const allowsAmbush = (state: State): boolean => state[AMBUSH] === 1;
export const lastRoundOf = (state: State): number => state[LAST_ROUND];
/** NOBODY in a plain battle. */
export const holderOf = (state: State): Seat => state[HOLDER];
/** 0 in a plain battle. */
export const pointsToWinOf = (state: State): number => state[POINTS_TO_WIN];
/** NO_SQUAD in a plain battle. */
export const chiefOf = (state: State, side: Seat): Squad => state[CHIEF + side];
export const hasFixedStart = (state: State, side: Seat): boolean => state[POSTED + side] === 1;
export const countOnField = (state: State, side: Seat): number => state[ON_FIELD + side];
export const countInReserve = (state: State, side: Seat): number => state[IN_RESERVE + side];
export const fieldPointsOf = (state: State, side: Seat): number => state[FIELD_POINTS + side];

export const sideOf = (squad: Squad): Seat => (squad < MOST_SQUADS ? 0 : 1);
/** Counts from 1, as records do. */
export const rosterNumberOf = (squad: Squad): number => (squad % MOST_SQUADS) + 1;
export const firstSquadOf = (side: Seat): Squad => side * MOST_SQUADS;
/** One past the side's last squad. */
export const rosterEndOf = (state: State, side: Seat): Squad =>
  firstSquadOf(side) + state[ROSTER_SIZE + side];

/** Into `TROOPS`. */
export const troopIndexOf = (state: State, squad: Squad): number => state[TYPE + squad];
export const troopOf = (state: State, squad: Squad): Troop => TROOPS[state[TYPE + squad]];
/** The men that the squad began with. */
export const musteredOf = (state: State, squad: Squad): number => state[MUSTERED + squad];
export const healthOf = (state: State, squad: Squad): number => state[HEALTH + squad];
export const menOf = (state: State, squad: Squad): number => state[MEN + squad];
/** A cell, RESERVE, WITHDRAWN or DESTROYED. */
export const placeOf = (state: State, squad: Squad): Cell => state[PLACE + squad];
export const isOnField = (state: State, squad: Squad): boolean => state[PLACE + squad] >= 0;
export const stepsOf = (state: State, squad: Squad): number => state[STEPS + squad];
export const volleysOf = (state: State, squad: Squad): number => state[VOLLEYS + squad];
export const hasAttacked = (state: State, squad: Squad): boolean => state[ATTACKED + squad] === 1;

export function squadAt(state: State, side: Seat, cell: Cell): Squad {
  return state[OCCUPANT + side * CELL_COUNT + cell];
}

/** The enemy that shares the cell of a squad on the field (B4), or NO_SQUAD. */
export function opponentOf(state: State, squad: Squad): Squad {
  return squadAt(state, enemyOf(sideOf(squad)), placeOf(state, squad));
}

/** Allocates, so hot loops count from `firstSquadOf` instead. */
export function squadsOf(state: State, side: Seat): Squad[] {
  return Array.from({ length: state[ROSTER_SIZE + side] }, (_, index) => firstSquadOf(side) + index);
}

export function outcomeOf(state: State): BattleOutcome | null {
  if (state[ACTOR] !== NOBODY) return null;
  return { winner: state[WINNER] === NOBODY ? null : state[WINNER], cause: CAUSES[state[CAUSE]] };
}

/** Of a finished battle; NOBODY for a draw. */
export const winnerOf = (state: State): Seat => state[WINNER];

export function setOutcome(state: State, winner: Seat, cause: Cause): void {
  state[ACTOR] = NOBODY;
  state[WINNER] = winner;
  state[CAUSE] = CAUSES.indexOf(cause);
}

export function setHalf(state: State, round: number, side: Seat): void {
  state[ROUND] = round;
  state[ACTOR] = side;
}

export function addFieldPoint(state: State, side: Seat): void {
  state[FIELD_POINTS + side]++;
}

export function setPlace(state: State, squad: Squad, place: Cell): void {
  const side = sideOf(squad);
  const former = state[PLACE + squad];
  if (former >= 0) {
    state[OCCUPANT + side * CELL_COUNT + former] = NO_SQUAD;
    state[ON_FIELD + side]--;
  } else if (former === RESERVE) state[IN_RESERVE + side]--;
  if (place >= 0) {
    state[OCCUPANT + side * CELL_COUNT + place] = squad;
    state[ON_FIELD + side]++;
  } else if (place === RESERVE) state[IN_RESERVE + side]++;
  state[PLACE + squad] = place;
}

/** One step from cell to cell. It is most of what a search plays, so it skips the counts that `setPlace` keeps. */
export function stepOnField(state: State, squad: Squad, cell: Cell): void {
  const occupants = OCCUPANT + sideOf(squad) * CELL_COUNT;
  state[occupants + state[PLACE + squad]] = NO_SQUAD;
  state[occupants + cell] = squad;
  state[PLACE + squad] = cell;
  state[STEPS + squad]--;
}

export function setHealth(state: State, squad: Squad, health: number): void {
  state[HEALTH + squad] = health;
  state[MEN + squad] = menWith(troopOf(state, squad), health);
}

export function setSteps(state: State, squad: Squad, steps: number): void {
  state[STEPS + squad] = steps;
}

export function setAttacked(state: State, squad: Squad, attacked: boolean): void {
  state[ATTACKED + squad] = attacked ? 1 : 0;
}

export function spendVolley(state: State, squad: Squad): void {
  state[VOLLEYS + squad]--;
}
