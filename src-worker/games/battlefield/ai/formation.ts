import type { Action } from '#worker/core/game.ts';
import type { Random } from '#worker/core/random.ts';
import { END_HALF, place } from '../rules/actions.ts';
import { campOf, depthOf, distance, enemyOf, rowOf, type Cell } from '../rules/field.ts';
import {
  actorOf,
  countOnField,
  fieldLimitOf,
  isOnField,
  NO_SQUAD,
  placeOf,
  rosterNumberOf,
  speedOf,
  squadAt,
  squadsOf,
  typeOf,
  zoneColumnsOf,
  zoneOf,
  type Squad,
  type State,
} from '../rules/state.ts';
import { TROOP_CLASSES } from '../rules/troops.ts';
import { perform } from './order.ts';
import { blowOf, overpowers, worthOf } from './strength.ts';

export const USUAL_LOOSENESS = 1.5;

/** How many columns behind the front of the zone a formation's squads stand. */
export interface Lines {
  readonly melee: number;
  readonly missile: number;
}

/** The script's come first. Those further back give up ground to keep out of the first volleys. */
export const LINES: readonly Lines[] = [
  { melee: 0, missile: 1 },
  { melee: 1, missile: 2 },
  { melee: 0, missile: 0 },
  { melee: 2, missile: 3 },
  { melee: 0, missile: 2 },
  { melee: 1, missile: 3 },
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
function chooseGuard(state: State, joining: Squad[], enemies: Squad[], noise: () => number): Squad {
  const costs = joining.map((squad) => {
    const beatenBy = enemies.filter(
      (enemy) => speedOf(state, enemy) >= RAIDING_SPEED && overpowers(state, enemy, squad),
    );
    const missed = worthOf(state, squad) + WORTH_A_CELL * speedOf(state, squad);
    return missed + (beatenBy.length > 0 ? OVERPOWERED_COST : 0) + WORTH_A_CELL * noise();
  });
  return joining[costs.indexOf(Math.min(...costs))];
}

function misfitOf(state: State, squad: Squad, cell: Cell, enemies: Squad[], lines: Lines): number {
  const side = actorOf(state);
  const setback = TROOP_CLASSES[typeOf(state, squad)] === 'melee' ? lines.melee : lines.missile;
  const line = zoneColumnsOf(state) - 1 - setback;
  const charges = enemies
    .filter((enemy) => isOnField(state, enemy))
    .filter((enemy) => distance(placeOf(state, enemy), cell) <= speedOf(state, enemy))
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
  const noise = (): number => random.fraction() * looseness;
  const log: Action[] = [];
  const joining = squadsOf(state, side)
    .filter((squad) => !isOnField(state, squad))
    .sort((first, second) => worthOf(state, second) - worthOf(state, first))
    .slice(0, fieldLimitOf(state) - countOnField(state, side));

  if (joining.length > 1 && squadAt(state, side, campOf(side)) === NO_SQUAD) {
    perform(state, place(rosterNumberOf(chooseGuard(state, joining, enemies, noise)), campOf(side)), log);
  }
  for (const squad of joining.filter((squad) => !isOnField(state, squad))) {
    const free = zoneOf(state, side).filter((cell) => squadAt(state, side, cell) === NO_SQUAD);
    const misfits = free.map((cell) => misfitOf(state, squad, cell, enemies, lines) + noise());
    perform(state, place(rosterNumberOf(squad), free[misfits.indexOf(Math.min(...misfits))]), log);
  }
  perform(state, END_HALF, log);
  return log;
}
