import { aimedAction, standingAction } from '#worker/games/steam-diesel/rules/actions.ts';
import { DIRECTIONS, neighbour, NO_HEX, type Hex } from '#worker/games/steam-diesel/rules/hex.ts';
import { NO_SITE } from '#worker/games/steam-diesel/rules/map.ts';
import { healthAt, isFree, unitAt } from '#worker/games/steam-diesel/rules/pieces.ts';
import { whyNotBeside, whyNotCapture, whyNotDig } from '#worker/games/steam-diesel/rules/refusals.ts';
import { hexOf, mayAct, typeOf, type Unit } from '#worker/games/steam-diesel/rules/state.ts';
import { GUN_RANGE } from '../distance-cache.ts';
import { isEnemyWithin, nearestEnemy } from './strategy.ts';
import { fireAtWill } from './targets.ts';
import { TUNING } from './tuning.ts';
import type { Turn } from './turn.ts';

/** An engineer digs in when an enemy is this near. */
const DIGGING_ALARM = 4;

function repair(turn: Turn, mechanic: Unit, from: Hex): void {
  const { state } = turn;
  let patient = NO_HEX;
  let worst = 0;
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    const hex = neighbour(turn.grid, from, direction);
    if (hex === NO_HEX || whyNotBeside(state, 'repair', mechanic, hex)) continue;
    const wounds = typeOf(state, unitAt(state, hex)).health - healthAt(state, hex);
    if (wounds <= worst) continue;
    worst = wounds;
    patient = hex;
  }
  if (patient !== NO_HEX) turn.play(aimedAction('repair', from, patient));
}

/** The free hex beside the headquarters that is nearest to the enemy, or NO_HEX if the turrets are all built. */
export function nextTurretHex(turn: Turn): Hex {
  let best = NO_HEX;
  let least = Infinity;
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    const hex = neighbour(turn.grid, turn.home, direction);
    if (!isFree(turn.state, hex) || turn.distances.sites[hex] !== NO_SITE) continue;
    const away = turn.distances.distance(hex, turn.enemyHome);
    if (away >= least) continue;
    least = away;
    best = hex;
  }
  return best;
}

/** Rings the headquarters with turrets, and once the enemy is near, blocks the hexes that it could be shelled from. */
function build(turn: Turn, builder: Unit, from: Hex): void {
  const { state, distances, home } = turn;
  const intruder = nearestEnemy(turn, home);
  const isAlarmed = intruder !== NO_HEX && distances.distance(intruder, home) <= TUNING.alarm;
  let wall = NO_HEX;
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    const hex = neighbour(turn.grid, from, direction);
    if (hex === NO_HEX) continue;
    if (!whyNotBeside(state, 'turret', builder, hex)) return turn.play(aimedAction('turret', from, hex));
    if (
      !isAlarmed ||
      distances.distance(hex, home) !== GUN_RANGE ||
      whyNotBeside(state, 'block', builder, hex)
    )
      continue;
    if (wall === NO_HEX || distances.distance(hex, intruder) < distances.distance(wall, intruder)) wall = hex;
  }
  if (wall !== NO_HEX) turn.play(aimedAction('block', from, wall));
}

/** A soldier who has finished moving captures, plies its trade or fires. */
export function work(turn: Turn, soldier: Unit): void {
  const { state } = turn;
  if (turn.isOver || !mayAct(state, soldier)) return;
  const hex = hexOf(state, soldier);
  const type = typeOf(state, soldier);
  if (!whyNotCapture(state, soldier)) return turn.play(standingAction('capture', hex));
  if (type.repairs) repair(turn, soldier, hex);
  fireAtWill(turn, hex);
  if (turn.isOver) return;
  if (type.id === 'builder') build(turn, soldier, hex);
  if (whyNotDig(state, soldier)) return;
  if (turn.distances.sites[hex] !== NO_SITE || isEnemyWithin(turn, hex, DIGGING_ALARM))
    turn.play(standingAction('dig', hex));
}
