import { aimedAction, standingAction } from '#worker/games/steam-diesel/rules/actions.ts';
import { lineEnd, VEHICLE_LINES } from '#worker/games/steam-diesel/rules/fire.ts';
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

/** Mends the neighbour that is hurt most, if any is. */
export function repair(turn: Turn, mechanic: Unit, from: Hex): void {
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

/**
 * Whether a block on `hex`, two from the headquarters, would shield it: on the side that faces the enemy's, or that
 * an intruder is coming from. The rest stays open for the side's own units.
 */
function wantsBlock(turn: Turn, hex: Hex): boolean {
  const { distances, home } = turn;
  const intruder = nearestEnemy(turn, home);
  const threat =
    intruder !== NO_HEX && distances.distance(intruder, home) <= TUNING.alarm ? intruder : turn.enemyHome;
  return distances.distance(hex, threat) < distances.distance(home, threat);
}

/** Where a builder on `from` should build next: a turret while there is room for one, then a block. NO_HEX once all stand. */
export function nextPlot(turn: Turn, from: Hex): Hex {
  const { state, distances } = turn;
  let best = NO_HEX;
  let least = Infinity;
  for (let line = 0; line < VEHICLE_LINES && (line !== DIRECTIONS || best === NO_HEX); line++) {
    const hex = lineEnd(turn.grid, turn.home, line);
    if (!isFree(state, hex) || distances.sites[hex] !== NO_SITE) continue;
    const away = distances.distance(hex, line < DIRECTIONS ? turn.enemyHome : from);
    if (away >= least || (line >= DIRECTIONS && !wantsBlock(turn, hex))) continue;
    least = away;
    best = hex;
  }
  return best;
}

/** Rings the headquarters with turrets, and then blocks the hexes from which they could be reached. */
function build(turn: Turn, builder: Unit, from: Hex): void {
  const { state, distances, home } = turn;
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    const hex = neighbour(turn.grid, from, direction);
    if (hex !== NO_HEX && !whyNotBeside(state, 'turret', builder, hex))
      return turn.play(aimedAction('turret', from, hex));
  }
  const plot = nextPlot(turn, from);
  if (plot === NO_HEX || distances.distance(plot, home) !== GUN_RANGE || distances.distance(plot, from) !== 1)
    return;
  if (!whyNotBeside(state, 'block', builder, plot)) turn.play(aimedAction('block', from, plot));
}

/** A soldier who has finished moving captures, plies its trade or fires. */
export function work(turn: Turn, soldier: Unit): void {
  const { state } = turn;
  if (turn.isOver || !mayAct(state, soldier)) return;
  const hex = hexOf(state, soldier);
  const type = typeOf(state, soldier);
  if (turn.distances.sites[hex] !== NO_SITE && !whyNotCapture(state, soldier)) {
    turn.danger.forget();
    return turn.play(standingAction('capture', hex));
  }
  if (type.repairs) repair(turn, soldier, hex);
  fireAtWill(turn, hex);
  if (turn.isOver) return;
  if (type.id === 'builder') build(turn, soldier, hex);
  if (whyNotDig(state, soldier)) return;
  if (turn.distances.sites[hex] !== NO_SITE || isEnemyWithin(turn, hex, DIGGING_ALARM))
    turn.play(standingAction('dig', hex));
}
