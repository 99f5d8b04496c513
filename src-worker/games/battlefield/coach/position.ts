import type { Difference } from '#worker/coach/definition.ts';
import { mostOf } from '#worker/coach/lists.ts';
import { NOBODY, type Seat } from '#worker/core/game.ts';
import type { Values } from '#worker/core/phrase.ts';
import { duelOdds } from '../ai/strength.ts';
import { campOf, distance, enemyOf } from '../rules/field.ts';
import {
  advancedCostOf,
  fieldPointsOf,
  holderOf,
  isScoredByCost,
  lastRoundOf,
  NO_SQUAD,
  placeOf,
  pointsToWinOf,
  RESERVE,
  roundOf,
  WITHDRAWN,
  type Squad,
  type State,
} from '../rules/state.ts';
import { costOf, fieldedOf, guardOf, raidersOf, type BattleLine } from './facts.ts';
import { answered, answerTo } from './fighting.ts';
import { cast, differenceOf, pieceOf, whereIs } from './words/blanks.ts';
import { positionLessons } from './words/position.ts';

/** In the units of cost. */
const WEIGHTS = { siege: 200, raid: 35, guard: 8, point: 6, lastPoint: 60, race: 200 };
/** Shares of a squad's cost. */
const SHARES = { withdrawn: 0.7, reserve: 0.2 };

/** The nearest enemy that is at the side's camp or within a march of it, and would beat its guard. */
function siegeOf(state: State, side: Seat): { squad: Squad; weight: number; values: Values } | null {
  const guard = guardOf(state, side);
  const squad = mostOf(
    raidersOf(state, side).filter((raider) => duelOdds(state, raider, guard) > 0),
    (raider) => -distance(placeOf(state, raider), campOf(side)),
  );
  if (squad === undefined) return null;
  const isInside = placeOf(state, squad) === campOf(side);
  const values = { isInside, isGuarded: guard !== NO_SQUAD };
  return { squad, weight: isInside ? WEIGHTS.siege : WEIGHTS.raid, values };
}

function besieged(worse: BattleLine, better: BattleLine): Difference | null {
  const [bad, good] = [worse, better].map(({ seat, reply }) => siegeOf(reply.after, seat));
  const weight = (bad?.weight ?? 0) - (good?.weight ?? 0);
  if (!bad || weight <= 0) return null;
  const values = { ...bad.values, ...cast('foe', worse.reply.after, bad.squad) };
  const answer = answerTo(worse, better, bad.squad);
  const piece = pieceOf(worse.orders.before, answer?.squad ?? bad.squad);
  return answered(differenceOf('guard', weight, positionLessons.besieged, values, piece), answer);
}

function missedStorm(worse: BattleLine, better: BattleLine): Difference | null {
  const [bad, good] = [worse, better].map(({ seat, reply }) => siegeOf(reply.after, enemyOf(seat)));
  const weight = (good?.weight ?? 0) - (bad?.weight ?? 0);
  if (!good || weight <= 0) return null;
  const start = worse.orders.before;
  const place = placeOf(better.reply.after, good.squad);
  if (place === placeOf(worse.orders.after, good.squad)) return null;
  const values = { ...good.values, ...cast('own', start, good.squad), betterAt: whereIs(place) };
  return differenceOf('storm', weight, positionLessons.storm, values, pieceOf(start, good.squad));
}

function unguarded({ seat, orders, reply }: BattleLine, better: BattleLine): Difference | null {
  const guard = guardOf(better.reply.after, seat);
  const gapOf = (squad: Squad): number => distance(placeOf(reply.after, squad), campOf(seat));
  const foe = mostOf(fieldedOf(reply.after, enemyOf(seat)), (squad) => -gapOf(squad));
  if (guard === NO_SQUAD || guardOf(orders.after, seat) !== NO_SQUAD || foe === undefined) return null;
  const values = { ...cast('own', orders.before, guard), ...cast('foe', reply.after, foe), gap: gapOf(foe) };
  return differenceOf(
    'camp',
    WEIGHTS.guard,
    positionLessons.unguarded,
    values,
    pieceOf(orders.before, guard),
  );
}

/** B23: the enemy's point is settled as the turn ends, and the seat's own after the reply. */
function fieldPoint(worse: BattleLine, better: BattleLine): Difference | null {
  const { seat, orders } = worse;
  const start = orders.before;
  const [gained, conceded] = [seat, enemyOf(seat)].map(
    (side) => fieldPointsOf(better.reply.after, side) - fieldPointsOf(worse.reply.after, side),
  );
  if (holderOf(start) !== NOBODY || gained <= conceded) return null;
  const [[ours, theirs], [betterOurs, betterTheirs]] = [worse, better].map((line) =>
    [seat, enemyOf(seat)].map((side) => advancedCostOf(line[conceded < 0 ? 'orders' : 'reply'].after, side)),
  );
  const race = pointsToWinOf(start) > 0 ? WEIGHTS.race / pointsToWinOf(start) : 0;
  const worth = WEIGHTS.point + WEIGHTS.lastPoint / (lastRoundOf(start) - roundOf(start) + 1) + race;
  const lesson = conceded < 0 ? positionLessons.pointGiven : positionLessons.pointMissed;
  return differenceOf('points', worth * (gained - conceded), lesson, {
    ours,
    theirs,
    betterOurs,
    betterTheirs,
    byCost: isScoredByCost(start),
  });
}

function benched({ seat, orders }: BattleLine, better: BattleLine): Difference | null {
  const good = better.reply.after;
  const isOut = (state: State, squad: Squad): boolean => [RESERVE, WITHDRAWN].includes(placeOf(state, squad));
  const absent = fieldedOf(good, seat).filter((squad) => isOut(orders.after, squad));
  const squad = mostOf(absent, (each) => costOf(good, each));
  const spared = fieldedOf(orders.after, seat).filter((each) => isOut(good, each));
  if (squad === undefined || spared.length >= absent.length) return null;
  const withdrew = placeOf(orders.after, squad) === WITHDRAWN;
  const weight = costOf(good, squad) * (withdrew ? SHARES.withdrawn : SHARES.reserve);
  const values = { ...cast('own', good, squad), betterAt: whereIs(placeOf(good, squad)), withdrew };
  return differenceOf('reserves', weight, positionLessons.benched, values, pieceOf(orders.before, squad));
}

/** The camps, the field points and the reserves. */
export function comparePositions(worse: BattleLine, better: BattleLine): Difference[] {
  return [besieged, missedStorm, unguarded, fieldPoint, benched]
    .map((find) => find(worse, better))
    .filter((difference) => difference !== null);
}
