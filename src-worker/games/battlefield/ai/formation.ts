import type { Action } from '#worker/core/game.ts';
import type { Random } from '#worker/core/random.ts';
import { END_HALF, place } from '../rules/actions.ts';
import { MOST_ON_FIELD } from '../rules/army.ts';
import { campOf, depthOf, distance, enemyOf, rowOf, ZONE_DEPTH, ZONES, type Cell } from '../rules/field.ts';
import {
  actorOf,
  countOnField,
  isOnField,
  NO_SQUAD,
  placeOf,
  rosterNumberOf,
  squadAt,
  squadsOf,
  troopOf,
  type Squad,
  type State,
} from '../rules/state.ts';
import { perform } from './order.ts';
import { blowOf, overpowers, worthOf } from './strength.ts';

export const USUAL_LOOSENESS = 1.5;
const FRONT = ZONE_DEPTH - 1;

/** The depths at which a formation's squads stand. */
export interface Lines {
  readonly melee: number;
  readonly missile: number;
}

/** The script's come first. Those further back give up ground to keep out of the first volleys. */
export const LINES: readonly Lines[] = [
  { melee: FRONT, missile: FRONT - 1 },
  { melee: FRONT - 1, missile: FRONT - 2 },
  { melee: FRONT, missile: FRONT },
  { melee: FRONT - 2, missile: FRONT - 3 },
  { melee: FRONT, missile: FRONT - 2 },
  { melee: FRONT - 1, missile: FRONT - 3 },
];

const OFF_LINE_COST = 2;
/** For standing where an enemy already on the field can charge at once, a point of health lost. */
const EXPOSURE_COST = 0.1;
const OVERPOWERED_COST = 40;
/** Enemies of this speed or more can reach a camp before help does. */
const RAIDING_SPEED = 3;
/** What a point of speed, or a cell of looseness, weighs against a squad's worth. */
const WORTH_A_CELL = 10;

/** The squad that the army misses least, of those that no enemy would overpower. */
function chooseGuard(state: State, joining: Squad[], enemies: Squad[], whim: () => number): Squad {
  const costs = joining.map((squad) => {
    const beatenBy = enemies.filter(
      (enemy) => troopOf(state, enemy).speed >= RAIDING_SPEED && overpowers(state, enemy, squad),
    );
    const missed = worthOf(state, squad) + WORTH_A_CELL * troopOf(state, squad).speed;
    return missed + (beatenBy.length > 0 ? OVERPOWERED_COST : 0) + WORTH_A_CELL * whim();
  });
  return joining[costs.indexOf(Math.min(...costs))];
}

function misfitOf(state: State, squad: Squad, cell: Cell, enemies: Squad[], lines: Lines): number {
  const side = actorOf(state);
  const line = troopOf(state, squad).troopClass === 'melee' ? lines.melee : lines.missile;
  const charges = enemies
    .filter((enemy) => isOnField(state, enemy))
    .filter((enemy) => distance(placeOf(state, enemy), cell) <= troopOf(state, enemy).speed)
    .map((enemy) => blowOf(state, enemy, squad) - blowOf(state, squad, enemy) / 2);
  const offCentre = Math.abs(rowOf(cell) - rowOf(campOf(side)));
  return (
    offCentre + OFF_LINE_COST * Math.abs(depthOf(side, cell) - line) + EXPOSURE_COST * Math.max(0, ...charges)
  );
}

/**
 * Plays the rest of the acting side's round zero: a guard at the camp, and the other squads
 * on their `lines`. `looseness` is how far chance may bend that, roughly in cells.
 */
export function formUp(state: State, random: Random, looseness: number, lines = LINES[0]): Action[] {
  const side = actorOf(state);
  const enemies = squadsOf(state, enemyOf(side));
  const whim = (): number => random.fraction() * looseness;
  const log: Action[] = [];
  const joining = squadsOf(state, side)
    .filter((squad) => !isOnField(state, squad))
    .sort((first, second) => worthOf(state, second) - worthOf(state, first))
    .slice(0, MOST_ON_FIELD - countOnField(state, side));

  if (joining.length > 1 && squadAt(state, side, campOf(side)) === NO_SQUAD) {
    perform(state, place(rosterNumberOf(chooseGuard(state, joining, enemies, whim)), campOf(side)), log);
  }
  for (const squad of joining.filter((squad) => !isOnField(state, squad))) {
    const free = ZONES[side].filter((cell) => squadAt(state, side, cell) === NO_SQUAD);
    const misfits = free.map((cell) => misfitOf(state, squad, cell, enemies, lines) + whim());
    perform(state, place(rosterNumberOf(squad), free[misfits.indexOf(Math.min(...misfits))]), log);
  }
  perform(state, END_HALF, log);
  return log;
}
