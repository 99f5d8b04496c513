import { NOBODY, type Outcome, type Seat } from '#worker/core/game.ts';
import { perRuleset } from '#worker/core/ruleset.ts';
import {
  AMBUSH_ENTRIES,
  BACK_COLUMNS,
  CELL_COUNT,
  depthOf,
  enemyOf,
  SIDES,
  ZONES,
  type Cell,
} from './field.ts';
import {
  hasConcession,
  killsBreakTies,
  overrunRatioOf,
  ROSTER_CAPACITY,
  scoresByCost,
  troopNamed,
  troopsOf,
  type BattleRuleset,
} from './ruleset.ts';
import type { Setup } from './setup.ts';
import { TROOP_IDS, type TroopId } from './troops.ts';

/**
 * A whole battle, to be read and changed only through this file. The ruleset's numbers follow the position in the
 * same array, so a copy or a clone is played by them too.
 */
export type State = Int16Array;

/** A's roster, then B's. */
export type Squad = number;
export const NO_SQUAD = -1;
const SQUAD_COUNT = 2 * ROSTER_CAPACITY;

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
  'conceded',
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
const ADVANCED_COST = FIELD_POINTS + 2;
// For each squad:
const TYPE = ADVANCED_COST + 2;
const MUSTERED = TYPE + SQUAD_COUNT;
const HEALTH = MUSTERED + SQUAD_COUNT;
const MEN = HEALTH + SQUAD_COUNT;
const WEIGHT = MEN + SQUAD_COUNT;
const PLACE = WEIGHT + SQUAD_COUNT;
const STEPS = PLACE + SQUAD_COUNT;
const VOLLEYS = STEPS + SQUAD_COUNT;
const ATTACKED = VOLLEYS + SQUAD_COUNT;
// For each side and cell:
const OCCUPANT = ATTACKED + SQUAD_COUNT;
/** The entries from here on are the ruleset's, and never change. */
export const POSITION_SIZE = OCCUPANT + 2 * CELL_COUNT;
const ZONE_COLUMNS = POSITION_SIZE;
const FIELD_SQUADS = ZONE_COLUMNS + 1;
const RIDER_FACTOR = FIELD_SQUADS + 1;
const VOLLEY_DIVISOR = RIDER_FACTOR + 1;
const CART_ROOM = VOLLEY_DIVISOR + 1;
const OVERRUN_RATIO = CART_ROOM + 1;
const CONCESSION = OVERRUN_RATIO + 1;
const BY_COST = CONCESSION + 1;
const TIE_BREAK = BY_COST + 1;
// For each type of troops:
const SPEED = TIE_BREAK + 1;
const TOUGHNESS = SPEED + TROOP_IDS.length;
const MELEE = TOUGHNESS + TROOP_IDS.length;
const MISSILE = MELEE + TROOP_IDS.length;
const RANGE = MISSILE + TROOP_IDS.length;
const MAN_COST = RANGE + TROOP_IDS.length;
/** What a man counts for toward a field point. */
const MAN_WEIGHT = MAN_COST + TROOP_IDS.length;
const SIZE = MAN_WEIGHT + TROOP_IDS.length;

/** More than any squad's health, so a battle without overruns needs no test of its own. */
const UNREACHABLE_RATIO = 0x7fff;

const SPEARMEN = TROOP_IDS.indexOf('spearmen');
const SWORDSMEN = TROOP_IDS.indexOf('swordsmen');
const RIDERS = TROOP_IDS.indexOf('riders');

/** An empty field, with the ruleset's numbers. */
const blankStateOf = perRuleset((ruleset: BattleRuleset): State => {
  const { numbers } = ruleset;
  const state = new Int16Array(SIZE).fill(NO_SQUAD, OCCUPANT, POSITION_SIZE);
  state[ZONE_COLUMNS] = numbers['zone.columns'];
  state[FIELD_SQUADS] = numbers['field.squads'];
  state[RIDER_FACTOR] = numbers['spearmen.rider-factor'];
  state[VOLLEY_DIVISOR] = numbers['swordsmen.volley-divisor'];
  state[CART_ROOM] = numbers['battle.carts'] * numbers['cart.weapons'];
  state[OVERRUN_RATIO] = overrunRatioOf(ruleset) ?? UNREACHABLE_RATIO;
  state[CONCESSION] = Number(hasConcession(ruleset));
  state[BY_COST] = Number(scoresByCost(ruleset));
  state[TIE_BREAK] = Number(killsBreakTies(ruleset));
  for (const [index, troop] of troopsOf(ruleset).entries()) {
    state[SPEED + index] = troop.speed;
    state[TOUGHNESS + index] = troop.toughness;
    state[MELEE + index] = troop.melee;
    state[MISSILE + index] = troop.missile;
    state[RANGE + index] = troop.range;
    state[MAN_COST + index] = troop.cost;
    state[MAN_WEIGHT + index] = scoresByCost(ruleset) ? troop.cost : 1;
  }
  return state;
});

const PLACE_COUNT = CELL_COUNT - DESTROYED;
/** By side and place, the columns from the side's back column. A squad off the field has 0. */
const DEPTHS = Int8Array.from({ length: SIDES.length * PLACE_COUNT }, (_, index) => {
  const place = (index % PLACE_COUNT) + DESTROYED;
  return place >= 0 ? depthOf(Math.floor(index / PLACE_COUNT), place) : 0;
});
/** 1 for a cell outside the side's zone. Every step asks, and a branch here is hard to predict, so it reads a sign bit. */
const advanceOf = (state: State, side: Seat, place: Cell): number =>
  (state[ZONE_COLUMNS] - 1 - DEPTHS[side * PLACE_COUNT + place - DESTROYED]) >>> 31;

/** The armies as they arrive. `openBattle` makes a battle of it. */
export function createState({ ruleset, armies, ambush, terms }: Setup): State {
  const state = blankStateOf(ruleset).slice();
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
      state[VOLLEYS + squad] = troopNamed(ruleset, type).volleys;
      setHealth(state, squad, men * toughnessOf(state, squad));
      setPlace(state, squad, terms.posts[side]?.[index] ?? RESERVE);
    }
  }
  return state;
}

export const zoneColumnsOf = (state: State): number => state[ZONE_COLUMNS];
/** The most squads of one side on the field (B6). */
export const fieldLimitOf = (state: State): number => state[FIELD_SQUADS];
/** The weapons that the winner of a single battle can carry off (B21). */
export const cartRoomOf = (state: State): number => state[CART_ROOM];
/** Whether the rules version has B25. */
export const allowsConcession = (state: State): boolean => state[CONCESSION] === 1;
/** B23: the positions of its two switches. */
export const isScoredByCost = (state: State): boolean => state[BY_COST] === 1;
export const hasTieBreak = (state: State): boolean => state[TIE_BREAK] === 1;
export const manCostOfType = (state: State, type: TroopId): number =>
  state[MAN_COST + TROOP_IDS.indexOf(type)];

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
/** The cost of the side's men outside its own zone, or their number where heads are counted (B23). */
export const advancedCostOf = (state: State, side: Seat): number => state[ADVANCED_COST + side];

export const sideOf = (squad: Squad): Seat => (squad < ROSTER_CAPACITY ? 0 : 1);
/** Counts from 1, as records do. */
export const rosterNumberOf = (squad: Squad): number => (squad % ROSTER_CAPACITY) + 1;
export const firstSquadOf = (side: Seat): Squad => side * ROSTER_CAPACITY;
/** One past the side's last squad. */
export const rosterEndOf = (state: State, side: Seat): Squad =>
  firstSquadOf(side) + state[ROSTER_SIZE + side];

/** Into `TROOP_IDS`. */
export const troopIndexOf = (state: State, squad: Squad): number => state[TYPE + squad];
export const typeOf = (state: State, squad: Squad): TroopId => TROOP_IDS[state[TYPE + squad]];
export const speedOf = (state: State, squad: Squad): number => state[SPEED + state[TYPE + squad]];
export const toughnessOf = (state: State, squad: Squad): number => state[TOUGHNESS + state[TYPE + squad]];
export const meleeOf = (state: State, squad: Squad): number => state[MELEE + state[TYPE + squad]];
export const missileOf = (state: State, squad: Squad): number => state[MISSILE + state[TYPE + squad]];
export const rangeOf = (state: State, squad: Squad): number => state[RANGE + state[TYPE + squad]];
export const manCostOf = (state: State, squad: Squad): number => state[MAN_COST + state[TYPE + squad]];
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

/** B2 */
export function zoneOf(state: State, side: Seat): readonly Cell[] {
  return ZONES[state[ZONE_COLUMNS]][side];
}

/** Where the side's reserves may come in (B18). */
export function entriesOf(state: State, side: Seat): readonly Cell[] {
  return (allowsAmbush(state) ? AMBUSH_ENTRIES[state[ZONE_COLUMNS]] : BACK_COLUMNS)[side];
}

/** B5: a wounded man still counts. Here and in the damages, a troop is an index into `TROOP_IDS`. */
export function menWith(state: State, troop: number, health: number): number {
  const toughness = state[TOUGHNESS + troop];
  return ((health + toughness - 1) / toughness) | 0;
}

/** B16, with the spearmen's trait. */
export function strikeDamage(state: State, troop: number, men: number, target: number): number {
  const damage = men * state[MELEE + troop];
  return troop === SPEARMEN && target === RIDERS ? damage * state[RIDER_FACTOR] : damage;
}

/** B17, with the swordsmen's trait. */
export function volleyDamage(state: State, troop: number, men: number, target: number): number {
  const damage = men * state[MISSILE + troop];
  return target === SWORDSMEN ? (damage / state[VOLLEY_DIVISOR]) | 0 : damage;
}

/** B24: whether `squad` destroys `other` as soon as either comes into the other's cell. */
export function overruns(state: State, squad: Squad, other: Squad): boolean {
  return state[HEALTH + squad] >= state[HEALTH + other] * state[OVERRUN_RATIO];
}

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

function relocate(state: State, side: Seat, squad: Squad, place: Cell): void {
  const advance = advanceOf(state, side, place) - advanceOf(state, side, state[PLACE + squad]);
  state[ADVANCED_COST + side] += Math.imul(advance, state[WEIGHT + squad]);
  state[PLACE + squad] = place;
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
  relocate(state, side, squad, place);
}

/** One step from cell to cell. It is most of what a search plays, so it skips the counts that `setPlace` keeps. */
export function stepOnField(state: State, squad: Squad, cell: Cell): void {
  const side = sideOf(squad);
  const occupants = OCCUPANT + side * CELL_COUNT;
  state[occupants + state[PLACE + squad]] = NO_SQUAD;
  state[occupants + cell] = squad;
  relocate(state, side, squad, cell);
  state[STEPS + squad]--;
}

export function setHealth(state: State, squad: Squad, health: number): void {
  const side = sideOf(squad);
  const troop = state[TYPE + squad];
  const men = menWith(state, troop, health);
  const added = men * state[MAN_WEIGHT + troop] - state[WEIGHT + squad];
  state[HEALTH + squad] = health;
  state[MEN + squad] = men;
  state[WEIGHT + squad] += added;
  state[ADVANCED_COST + side] += advanceOf(state, side, state[PLACE + squad]) * added;
}

/** Gives each of the side's squads its steps and its attack for a new half (B12). */
export function refresh(state: State, side: Seat): void {
  for (let squad = firstSquadOf(side), end = rosterEndOf(state, side); squad < end; squad++) {
    state[STEPS + squad] = speedOf(state, squad);
    state[ATTACKED + squad] = 0;
  }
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
