import { clamp, Rows, type Inputs } from '#worker/ai/value/network.ts';
import { campOf, COLUMNS, depthOf, distance, enemyOf, rowOf } from '../rules/field.ts';
import {
  actorOf,
  advancedCostOf,
  fieldPointsOf,
  firstSquadOf,
  lastRoundOf,
  NO_SQUAD,
  opponentOf,
  placeOf,
  RESERVE,
  rosterEndOf,
  roundOf,
  sideOf,
  speedOf,
  squadAt,
  volleysOf,
  type State,
} from '../rules/state.ts';
import { TROOP_IDS } from '../rules/troops.ts';
import { FITTED_ROUNDS } from './estimate.ts';
import { prospects, weighExchanges, type Prospects } from './exchanges.ts';
import { duelOdds, halvesToCamp } from './strength.ts';

export const rows = new Rows(32);

/** A raid that takes more halves than this is not told. */
const HALVES_TOLD = 3;

const BATTLE = rows.take('battle', {
  bias: 1,
  estimate: 1,
  roundsLeft: 1,
  lateness: 1,
  secondHalf: 1,
  pointLead: 1,
  latePointLead: 1,
  holdsField: 1,
  fieldLead: 1,
  /** The actor's, then the other side's. */
  emptyCamp: 2,
});
const FIRST_SQUAD_ROW = rows.count;
/** For the actor's squads. The other side's have as many rows again, after these. */
const SQUAD = rows.take('squad', {
  type: TROOP_IDS.length,
  worthByType: TROOP_IDS.length,
  volleys: 1,
  inReserve: 1,
  /** By depth, and by rows from the camps' own. */
  cell: COLUMNS * 4,
  engaged: 1,
  duel: 1,
  /** By halves to the enemy camp, from 0: that it is so near, and its odds against the guard. */
  raid: HALVES_TOLD + 1,
  raidOdds: HALVES_TOLD + 1,
  nearHome: 1,
  nearestEnemy: 1,
  chargeGain: 1,
  chargeLoss: 1,
  laterGain: 1,
  laterLoss: 1,
  volleyGain: 1,
  volleyLoss: 1,
  peril: 1,
  overrun: 1,
});
const ROWS_A_SIDE = rows.repeatForEnemy(FIRST_SQUAD_ROW);

/** These bring each input to about 1 at its largest. */
const PER = { worth: 1 / 100, gain: 1 / 40, cell: 1 / 8, volley: 1 / 5, point: 1 / 5, logOdds: 1 / 4 };

/**
 * A plain battle at the start of a half, as the network's inputs: a group for each squad, from the actor's side.
 * `estimate` is the actor's log-odds by the plain formula.
 */
export function describe(state: State, estimate: number, inputs: Inputs): void {
  weighExchanges(state);
  for (let pool = 0; pool < 2; pool++) {
    const side = actorOf(state) ^ pool;
    for (let squad = firstSquadOf(side), end = rosterEndOf(state, side); squad < end; squad++) {
      if (placeOf(state, squad) < RESERVE) continue;
      describeSquad(state, prospects[squad], pool * ROWS_A_SIDE, inputs);
      inputs.endGroup(pool);
    }
  }
  describeBattle(state, estimate, inputs);
}

/** It is in three parts because V8 inlines only so much into one function, and `add` is slow as a call. */
function describeSquad(state: State, own: Prospects, shift: number, inputs: Inputs): void {
  inputs.add(shift + SQUAD.type + own.troop, 1);
  inputs.add(shift + SQUAD.worthByType + own.troop, own.health * own.worthPerHealth * PER.worth);
  inputs.add(shift + SQUAD.volleys, Math.min(1, volleysOf(state, own.squad) * PER.volley));
  if (own.cell === RESERVE) return inputs.add(shift + SQUAD.inReserve, 1);
  describePlace(state, own, shift, inputs);
  describeProspects(own, shift, inputs);
}

function describePlace(
  state: State,
  { squad, cell, isEngaged }: Prospects,
  shift: number,
  inputs: Inputs,
): void {
  const side = sideOf(squad);
  const home = campOf(side);
  inputs.add(shift + SQUAD.cell + COLUMNS * Math.abs(rowOf(cell) - rowOf(home)) + depthOf(side, cell), 1);
  if (cell !== home && distance(cell, home) <= speedOf(state, squad)) inputs.add(shift + SQUAD.nearHome, 1);
  if (isEngaged) {
    inputs.add(shift + SQUAD.engaged, 1);
    inputs.add(shift + SQUAD.duel, duelOdds(state, squad, opponentOf(state, squad)));
  }
  const goal = campOf(enemyOf(side));
  if (distance(cell, goal) > HALVES_TOLD * speedOf(state, squad)) return;
  const halves = halvesToCamp(state, squad);
  if (halves > HALVES_TOLD) return;
  inputs.add(shift + SQUAD.raid + halves, 1);
  inputs.add(shift + SQUAD.raidOdds + halves, duelOdds(state, squad, squadAt(state, enemyOf(side), goal)));
}

function describeProspects(own: Prospects, shift: number, inputs: Inputs): void {
  inputs.add(shift + SQUAD.nearestEnemy, Math.min(1, own.nearestEnemy * PER.cell));
  inputs.add(shift + SQUAD.chargeGain, own.chargeGain * PER.gain);
  inputs.add(shift + SQUAD.chargeLoss, own.chargeLoss * PER.gain);
  inputs.add(shift + SQUAD.laterGain, own.laterGain * PER.gain);
  inputs.add(shift + SQUAD.laterLoss, own.laterLoss * PER.gain);
  inputs.add(shift + SQUAD.volleyGain, own.volleyGain * PER.gain);
  inputs.add(shift + SQUAD.volleyLoss, Math.min(2, own.volleyLoss * PER.gain));
  inputs.add(shift + SQUAD.peril, Math.min(1, own.damage / own.health));
  if (own.canBeOverrun) inputs.add(shift + SQUAD.overrun, 1);
}

function describeBattle(state: State, estimate: number, inputs: Inputs): void {
  const side = actorOf(state);
  const enemy = enemyOf(side);
  const roundsLeft = Math.min(FITTED_ROUNDS, lastRoundOf(state) - roundOf(state) + 1);
  const pointLead = fieldPointsOf(state, side) - fieldPointsOf(state, enemy);
  const fieldLead = advancedCostOf(state, side) - advancedCostOf(state, enemy);
  inputs.add(BATTLE.bias, 1);
  inputs.add(BATTLE.estimate, clamp(estimate * PER.logOdds, 2));
  inputs.add(BATTLE.roundsLeft, roundsLeft / FITTED_ROUNDS);
  inputs.add(BATTLE.lateness, 1 / roundsLeft);
  inputs.add(BATTLE.secondHalf, side);
  inputs.add(BATTLE.pointLead, clamp(pointLead * PER.point, 2));
  inputs.add(BATTLE.latePointLead, clamp(pointLead / roundsLeft, 2));
  inputs.add(BATTLE.holdsField, Math.sign(fieldLead));
  inputs.add(BATTLE.fieldLead, clamp(fieldLead * PER.worth, 2));
  inputs.add(BATTLE.emptyCamp, Number(squadAt(state, side, campOf(side)) === NO_SQUAD));
  inputs.add(BATTLE.emptyCamp + 1, Number(squadAt(state, enemy, campOf(enemy)) === NO_SQUAD));
}
