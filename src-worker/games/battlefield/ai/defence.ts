import type { DefenceRules } from '#worker/ai/defence.ts';
import type { Action } from '#worker/core/game.ts';
import { END_HALF, shoot, strike } from '../rules/actions.ts';
import { campOf, distance, enemyOf, SIDE_B, type Cell } from '../rules/field.ts';
import { Reach } from '../rules/reach.ts';
import {
  actorOf,
  chiefOf,
  countInReserve,
  hasAttacked,
  healthOf,
  isOnField,
  isPlacing,
  lastRoundOf,
  NO_SQUAD,
  overruns,
  placeOf,
  rangeOf,
  roundOf,
  squadAt,
  squadsOf,
  stepsOf,
  volleysOf,
  type Squad,
  type State,
} from '../rules/state.ts';
import { Threats } from '../rules/threats.ts';

/** An open camp is worse than any guard. */
const OPEN_CAMP = 1000;
const reach = new Reach();

/** B20, B22, B23, and a mission's chief. No reserve enters within a march of the enemy's camp. */
function pressure(state: State): number {
  if (isPlacing(state)) return 0;
  const side = actorOf(state);
  const enemy = enemyOf(side);
  const camp = campOf(enemy);
  const raiders = squadsOf(state, side).filter(
    (squad) => isOnField(state, squad) && distance(placeOf(state, squad), camp) <= stepsOf(state, squad),
  );
  const guard = squadAt(state, enemy, camp);
  if (raiders.length > 0 && guard === NO_SQUAD) return OPEN_CAMP + raiders.length;

  const army = squadsOf(state, enemy).filter((squad) => isOnField(state, squad));
  const attacksLeft = squadsOf(state, side).filter((squad) => !hasAttacked(state, squad)).length;
  const sturdy = army.filter((squad) => !squadsOf(state, side).some((own) => overruns(state, own, squad)));
  const fatalLosses = [
    raiders.length > 0 ? [guard] : [],
    army.filter((squad) => squad === chiefOf(state, enemy)),
    countInReserve(state, enemy) === 0 && sturdy.length <= attacksLeft ? army : [],
  ].filter((squads) => squads.length > 0);
  const threats = new Threats(state);
  const spare = (squad: Squad): number => Math.max(0, threats.damageTo(squad) - healthOf(state, squad) + 1);
  const isLastHalf = side === SIDE_B && roundOf(state) === lastRoundOf(state);
  return fatalLosses.reduce((sum, squads) => sum + Math.min(...squads.map(spare)), Number(isLastHalf));
}

/** Every march of every squad: with a volley, with a strike, and alone. The enemy's camp and chief come first. */
function combinations(state: State): Action[][] {
  if (isPlacing(state)) return [];
  const side = actorOf(state);
  const enemy = enemyOf(side);
  const camp = campOf(enemy);
  const targets = squadsOf(state, enemy).filter((squad) => isOnField(state, squad));
  const chief = chiefOf(state, enemy);
  const urgency = (cell: Cell): number =>
    chief !== NO_SQUAD && placeOf(state, chief) === cell ? 0 : distance(cell, camp);
  const orders: { actions: Action[]; aim: Cell; kind: number }[] = [];
  for (const squad of squadsOf(state, side)) {
    const mayAttack = !hasAttacked(state, squad);
    const range = mayAttack && volleysOf(state, squad) > 0 ? rangeOf(state, squad) : -1;
    reach.flood(state, squad);
    for (const cell of reach.cells.subarray(0, reach.count)) {
      const path = Array.from({ length: reach.stepsTo(cell) }, (_, step) => reach.stepToward(cell, step + 1));
      for (const aim of targets.map((target) => placeOf(state, target))) {
        if (aim === cell && mayAttack) orders.push({ actions: [...path, strike(cell)], aim, kind: 1 });
        else if (distance(cell, aim) <= range)
          orders.push({ actions: [...path, shoot(cell, aim)], aim, kind: 0 });
      }
      if (path.length > 1) orders.push({ actions: path, aim: cell, kind: 2 });
    }
  }
  orders.sort((one, other) => urgency(one.aim) - urgency(other.aim) || one.kind - other.kind);
  return orders.map(({ actions }) => actions);
}

export const defenceRules: DefenceRules<State> = {
  endTurn: END_HALF,
  triesASecond: () => 80_000,
  combinations,
  pressure,
};
