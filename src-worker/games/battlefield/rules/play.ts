import { RESIGN, type Action, type Seat } from '#worker/core/game.ts';
import {
  CONCEDE,
  END,
  ENTER,
  kindOf,
  LIFT,
  MOVE,
  PLACE,
  SHOOT,
  STRIKE,
  subjectOf,
  targetOf,
} from './actions.ts';
import { checkDefeat, finish, judge } from './ending.ts';
import type { AttackEvent, BattleEvent, SquadRef } from './events.ts';
import { campOf, enemyOf, SIDE_A, SIDE_B, type Cell } from './field.ts';
import type { Setup } from './setup.ts';
import {
  actorOf,
  addFieldPoint,
  advancedCostOf,
  countOnField,
  createState,
  DESTROYED,
  fieldPointsOf,
  firstSquadOf,
  hasFixedStart,
  healthOf,
  lastRoundOf,
  meleeOf,
  menOf,
  NO_SQUAD,
  opponentOf,
  overruns,
  placeOf,
  pointsToWinOf,
  refresh,
  RESERVE,
  roundOf,
  setAttacked,
  setHalf,
  setHealth,
  setPlace,
  setSteps,
  sideOf,
  spendVolley,
  squadAt,
  stepOnField,
  stepsOf,
  strikeDamage,
  troopIndexOf,
  typeOf,
  volleyDamage,
  WITHDRAWN,
  type Squad,
  type State,
} from './state.ts';

type Events = BattleEvent[] | undefined;

function refOf(state: State, squad: Squad): SquadRef {
  return { squad, type: typeOf(state, squad) };
}

function damageOf(state: State, kind: AttackEvent['kind'], squad: Squad, target: Squad): number {
  if (kind === 'overran') return healthOf(state, target);
  const formula = kind === 'shot' ? volleyDamage : strikeDamage;
  return formula(state, troopIndexOf(state, squad), menOf(state, squad), troopIndexOf(state, target));
}

function hit(state: State, kind: AttackEvent['kind'], squad: Squad, target: Squad, events: Events): void {
  const damage = damageOf(state, kind, squad, target);
  const menBefore = menOf(state, target);
  const healthLeft = Math.max(0, healthOf(state, target) - damage);
  setHealth(state, target, healthLeft);
  events?.push({
    kind,
    ...refOf(state, squad),
    from: placeOf(state, squad),
    target: refOf(state, target),
    cell: placeOf(state, target),
    damage,
    killed: menBefore - menOf(state, target),
    healthLeft,
  });
  if (healthLeft > 0) return;
  setPlace(state, target, DESTROYED);
  checkDefeat(state, sideOf(target), events);
}

/** B14, B16 */
function strike(state: State, squad: Squad, events: Events): void {
  const target = opponentOf(state, squad);
  setAttacked(state, squad, true);
  hit(state, 'struck', squad, target, events);
  if (healthOf(state, target) === 0) return;
  setSteps(state, squad, 0);
  if (meleeOf(state, target) > 0) hit(state, 'struck-back', target, squad, events);
}

/** B14, B17 */
function shoot(state: State, squad: Squad, cell: Cell, events: Events): void {
  setAttacked(state, squad, true);
  setSteps(state, squad, 0);
  spendVolley(state, squad);
  hit(state, 'shot', squad, squadAt(state, enemyOf(sideOf(squad)), cell), events);
}

/** B24, for a squad that has just come into an enemy's cell. */
function meet(state: State, squad: Squad, enemy: Squad, events: Events): void {
  if (overruns(state, squad, enemy)) hit(state, 'overran', squad, enemy, events);
  else if (overruns(state, enemy, squad)) hit(state, 'overran', enemy, squad, events);
}

/** B20, B24 */
function arrive(state: State, side: Seat, squad: Squad, cell: Cell, events: Events): void {
  const enemy = squadAt(state, enemyOf(side), cell);
  if (enemy !== NO_SQUAD) meet(state, squad, enemy, events);
  else if (cell === campOf(enemyOf(side))) checkDefeat(state, enemyOf(side), events);
}

/** B19 */
function step(state: State, squad: Squad, place: Cell): void {
  setSteps(state, squad, stepsOf(state, squad) - 1);
  setPlace(state, squad, place);
}

/** B12, B23 */
function beginHalf(state: State, round: number, side: Seat, events: Events): void {
  setHalf(state, round, side);
  events?.push({ kind: 'half-began', side, round });
  if (round === 0) return hasFixedStart(state, side) ? endHalf(state, side, events) : undefined;
  refresh(state, side);
  if (advancedCostOf(state, side) > advancedCostOf(state, enemyOf(side))) {
    addFieldPoint(state, side);
    events?.push({ kind: 'field-point', side, points: fieldPointsOf(state, side) });
    if (fieldPointsOf(state, side) === pointsToWinOf(state)) finish(state, side, 'race', events);
  }
}

/** B9, B11, B22, B23 */
function endHalf(state: State, side: Seat, events: Events): void {
  const round = roundOf(state);
  if (countOnField(state, side) === 0) finish(state, enemyOf(side), 'abandoned', events);
  else if (side === SIDE_A) beginHalf(state, round, SIDE_B, events);
  else if (round < lastRoundOf(state)) beginHalf(state, round + 1, SIDE_A, events);
  else judge(state, events);
}

export function openBattle(setup: Setup): State {
  const state = createState(setup);
  beginHalf(state, 0, SIDE_A, undefined);
  return state;
}

export function apply(state: State, action: Action, events?: BattleEvent[]): void {
  const side = actorOf(state);
  if (action === RESIGN) return finish(state, enemyOf(side), 'resigned', events);
  const kind = kindOf(action);
  if (kind === END)
    return action === CONCEDE
      ? finish(state, enemyOf(side), 'conceded', events)
      : endHalf(state, side, events);

  const subject = subjectOf(action);
  const cell = targetOf(action);
  const fromReserve = kind === PLACE || kind === ENTER;
  const squad = fromReserve ? firstSquadOf(side) + subject - 1 : squadAt(state, side, subject);
  switch (kind) {
    case MOVE:
      stepOnField(state, squad, cell);
      events?.push({ kind: 'moved', ...refOf(state, squad), from: subject, cell });
      return arrive(state, side, squad, cell, events);
    case STRIKE:
      return strike(state, squad, events);
    case SHOOT:
      return shoot(state, squad, cell, events);
    case PLACE:
      setPlace(state, squad, cell);
      events?.push({ kind: 'placed', ...refOf(state, squad), cell });
      return;
    case LIFT:
      setPlace(state, squad, RESERVE);
      events?.push({ kind: 'lifted', ...refOf(state, squad), cell: subject });
      return;
    case ENTER:
      step(state, squad, cell);
      events?.push({ kind: 'entered', ...refOf(state, squad), cell });
      return arrive(state, side, squad, cell, events);
    default:
      step(state, squad, WITHDRAWN);
      events?.push({ kind: 'withdrew', ...refOf(state, squad), cell: subject });
      checkDefeat(state, side, events);
  }
}
