import { aimedAction } from '#worker/games/steam-diesel/rules/actions.ts';
import {
  damageOf,
  isAttackable,
  isScreened,
  linesAt,
  mayFire,
  unitDamage,
  VEHICLE_LINES,
} from '#worker/games/steam-diesel/rules/fire.ts';
import { DIRECTIONS, neighbour, NO_HEX, type Hex } from '#worker/games/steam-diesel/rules/hex.ts';
import { healthAt, kindAt, unitAt } from '#worker/games/steam-diesel/rules/pieces.ts';
import {
  headquartersHealth,
  isCarrying,
  NO_UNIT,
  passengerOf,
  typeOf,
} from '#worker/games/steam-diesel/rules/state.ts';
import type { UnitType } from '#worker/games/steam-diesel/rules/units.ts';
import { GUN_RANGE } from '../distance-cache.ts';
import { stakeIn, worthOf } from '../worth.ts';
import { TUNING } from './tuning.ts';
import type { Turn } from './turn.ts';

const VICTORY = 1000;
/** Enough to draw a shot that has no other use. */
const OBSTACLE_WORTH = 0.1;
/** An enemy this near to the headquarters is about to strike it. */
const SIEGE_RADIUS = 4;

/** The more of the headquarters' health that an enemy's next blow would take, the more its death is worth. */
function menaceToHome(turn: Turn, type: UnitType, hex: Hex): number {
  if (turn.distances.distance(hex, turn.home) > SIEGE_RADIUS) return 0;
  const share = unitDamage(type, false, 'headquarters') / headquartersHealth(turn.state, turn.seat);
  return TUNING.homeWorth * share;
}

function isAboutToCapture(turn: Turn, hex: Hex): boolean {
  for (let direction = -1; direction < DIRECTIONS; direction++) {
    const near = direction < 0 ? hex : neighbour(turn.grid, hex, direction);
    if (near !== NO_HEX && turn.isSiteToTake(near, turn.enemy)) return true;
  }
  return false;
}

/** What it is worth to destroy the enemy piece or block on `hex`. */
export function prizeAt(turn: Turn, hex: Hex): number {
  const { state } = turn;
  const unit = unitAt(state, hex);
  if (unit === NO_UNIT) {
    const kind = kindAt(state, hex);
    if (kind === 'headquarters') return VICTORY;
    if (kind === 'turret') return TUNING.turretWorth;
    return turn.distances.distance(hex, turn.home) > GUN_RANGE ? OBSTACLE_WORTH : 0;
  }
  const type = typeOf(state, unit);
  const worth = worthOf(type, healthAt(state, hex)) + menaceToHome(turn, type, hex) + stakeIn(state, unit);
  if (type.resource)
    return (
      worth + (isCarrying(state, unit) ? TUNING.soldierWorth + stakeIn(state, passengerOf(state, unit)) : 0)
    );
  return worth + (isAboutToCapture(turn, hex) ? TUNING.captorWorth : 0);
}

/** What `damage` to the piece on `hex` is worth if no more follows. */
export function gainOf(turn: Turn, hex: Hex, damage: number): number {
  const { state } = turn;
  const health = healthAt(state, hex);
  if (damage >= health || kindAt(state, hex) === 'block') return prizeAt(turn, hex);
  if (hex === turn.enemyHome) return damage * TUNING.siegeWorth;
  const type = typeOf(state, unitAt(state, hex));
  return worthOf(type, health) - worthOf(type, health - damage);
}

/** The unit or turret on `from` takes its best shot from where it stands, if it has one left. */
export function fireAtWill(turn: Turn, from: Hex): void {
  const { state } = turn;
  if (turn.isOver || !mayFire(state, from)) return;
  let best = NO_HEX;
  let most = 0;
  for (let line = 0, lines = linesAt(state, from); line < lines; line++) {
    const hex = turn.distances.lineEnds[from * VEHICLE_LINES + line];
    if (!isAttackable(state, turn.seat, hex) || isScreened(state, from, line)) continue;
    const gain = gainOf(turn, hex, damageOf(state, from, hex));
    if (gain <= most) continue;
    most = gain;
    best = hex;
  }
  if (best !== NO_HEX) turn.play(aimedAction('fire', from, best));
}

export function fireTurrets(turn: Turn): void {
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    const hex = neighbour(turn.grid, turn.home, direction);
    if (hex !== NO_HEX && kindAt(turn.state, hex) === 'turret') fireAtWill(turn, hex);
  }
}
