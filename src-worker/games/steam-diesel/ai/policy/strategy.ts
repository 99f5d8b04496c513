import { NO_HEX, type Hex } from '#worker/games/steam-diesel/rules/hex.ts';
import { NO_SITE } from '#worker/games/steam-diesel/rules/map.ts';
import { objectiveOf } from '#worker/games/steam-diesel/rules/objective.ts';
import { totalScore } from '#worker/games/steam-diesel/rules/score.ts';
import { hexOf, typeOf } from '#worker/games/steam-diesel/rules/state.ts';
import { isVehicle } from '#worker/games/steam-diesel/rules/units.ts';
import { nearestObjectiveUnit } from '../pursuit.ts';
import { siegeTurns } from '../siege.ts';
import { armyWorth } from '../worth.ts';
import { DEFEND, PURSUE, RAID, RETREAT, TAKE_SITE, type Mission } from './group-plans.ts';
import { TUNING } from './tuning.ts';
import type { Turn } from './turn.ts';

/** A siege that ends within this many turns settles what both armies do. */
const IMMINENT = 3;
/** Enemy soldiers this near to a site threaten it. */
const SITE_ALARM = 4;
const LEADERS_PATIENCE = 0.3;

/** The hex of the enemy unit nearest to `hex`, or NO_HEX. */
export function nearestEnemy(turn: Turn, hex: Hex, among: 'all' | 'soldiers' | 'vehicles' = 'all'): Hex {
  let nearest = NO_HEX;
  let least = Infinity;
  for (let unit = turn.enemyFirst; unit < turn.enemyEnd; unit++) {
    const at = hexOf(turn.state, unit);
    if (at === NO_HEX || among === (isVehicle(typeOf(turn.state, unit)) ? 'soldiers' : 'vehicles')) continue;
    const away = turn.distances.distance(hex, at);
    if (away >= least) continue;
    least = away;
    nearest = at;
  }
  return nearest;
}

export function isEnemyWithin(
  turn: Turn,
  hex: Hex,
  radius: number,
  among?: 'soldiers' | 'vehicles',
): boolean {
  const nearest = nearestEnemy(turn, hex, among);
  return nearest !== NO_HEX && turn.distances.distance(hex, nearest) <= radius;
}

/** A site that the side lacks, or may soon lose. */
export function isAtStake(turn: Turn, site: number): boolean {
  const { state } = turn;
  return (
    state.siteOwners[site] !== turn.seat ||
    isEnemyWithin(turn, state.map.sites[site].hex, SITE_ALARM, 'soldiers')
  );
}

/** The site at stake that is nearest to home, leaving out those that soldiers can take unescorted. */
function frontSite(turn: Turn): number {
  const { distances, state, home, enemyHome } = turn;
  const span = distances.distance(home, enemyHome);
  let front = NO_SITE;
  let least = Infinity;
  for (let site = 0; site < state.map.sites.length; site++) {
    const { hex } = state.map.sites[site];
    const away = distances.distance(home, hex);
    if (away >= least || !isAtStake(turn, site)) continue;
    const isInRear = distances.distance(enemyHome, hex) - away > span / 5;
    if (isInRear && !isEnemyWithin(turn, hex, SITE_ALARM)) continue;
    least = away;
    front = site;
  }
  return front;
}

/** The side's army against the enemy's, by worth. */
export function ratioOfForces({ state, seat, enemy }: Turn): number {
  return armyWorth(state, seat) / armyWorth(state, enemy);
}

/** From 1 at the start to 0 when the side will wait no longer. A side that would win on points can always wait. */
export function patienceLeft({ state, seat, enemy }: Turn): number {
  const objective = objectiveOf(state);
  if (objective) return Number((objective.seat === seat) === (objective.kind === 'survive'));
  const least = totalScore(state, seat) > totalScore(state, enemy) ? LEADERS_PATIENCE : 0;
  return Math.max(least, 1 - state.turn / (state.setup.turns * TUNING.patience));
}

/** The script's judgement of what the army should be doing. */
export function usualMission(turn: Turn): Mission {
  const ours = siegeTurns(turn.state, turn.distances, turn.seat);
  const theirs = siegeTurns(turn.state, turn.distances, turn.enemy);
  if (ours <= IMMINENT && Math.ceil(ours) <= Math.ceil(theirs)) return RAID;
  if (theirs <= IMMINENT) return DEFEND;
  const objective = objectiveOf(turn.state);
  if (objective?.kind === 'deliver' || (objective?.kind === 'destroy' && objective.seat === turn.seat))
    return PURSUE;
  if (isEnemyWithin(turn, turn.home, TUNING.alarm)) return DEFEND;
  if (objective?.seat === turn.seat && objective.kind === 'survive') return RETREAT;
  const patience = patienceLeft(turn);
  const isReady = patience === 0 || ratioOfForces(turn) >= TUNING.superiority ** patience;
  if (isReady && objective?.kind !== 'sites') return RAID;
  const front = frontSite(turn);
  return front === NO_SITE ? RAID : TAKE_SITE + front;
}

function goalOfObjective({ state, distances, seat, home }: Turn): Hex {
  const objective = objectiveOf(state);
  if (!objective) return NO_HEX;
  if (objective.kind !== 'deliver') return nearestObjectiveUnit(state, distances, objective, home);
  return objective.seat === seat
    ? objective.hex
    : nearestObjectiveUnit(state, distances, objective, objective.hex);
}

/** Where a mission leads; NO_HEX for one that leads nowhere. */
export function goalOf(turn: Turn, mission: Mission): Hex {
  if (mission >= TAKE_SITE) return turn.state.map.sites[mission - TAKE_SITE].hex;
  if (mission === DEFEND) return nearestEnemy(turn, turn.home);
  if (mission === PURSUE) return goalOfObjective(turn);
  if (mission === RAID) return turn.enemyHome;
  return mission === RETREAT ? turn.home : NO_HEX;
}
