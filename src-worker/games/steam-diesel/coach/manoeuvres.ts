import { eventsOf, sumOf } from '#worker/coach/lists.ts';
import { sentence } from '#worker/coach/sentences.ts';
import type { Values } from '#worker/core/phrase.ts';
import { GUN_RANGE, STRIKE_RANGE } from '../ai/distance-cache.ts';
import { TUNING } from '../ai/policy/tuning.ts';
import { worthOf } from '../ai/worth.ts';
import { isScreened, lineTo } from '../rules/fire.ts';
import { distance } from '../rules/hex.ts';
import { enemyOf, UNREACHABLE } from '../rules/map.ts';
import { destinationsOf } from '../rules/movement.ts';
import { headquartersOf, healthOf, hexOf, typeOf, unitsOf, type State, type Unit } from '../rules/state.ts';
import { needsCleanGround } from '../rules/units.ts';
import { cleanRoadsTo, mostAboveZero, nearestOf, vehiclesOf, type BattleLine } from './facts.ts';
import type { Finding, Pair } from './pair.ts';
import { hexes } from './words/labels.ts';
import { deedOf } from './orders.ts';
import { manoeuvreWords as words } from './words/position.ts';

/** In army points: a hex of one vehicle's way, and a work or a repair. */
const HEX_WORTH = 0.15;
const WORK_WORTH = 1.5;
/** The part of its worth that a blow has while it is still a turn away. */
const NEXT_TURN = 0.3;
/** A vehicle farther than this from all the others is on its own. */
const ALONE = 2 * GUN_RANGE;

interface Blow {
  readonly unit: Unit;
  readonly target: Unit;
  readonly worth: number;
}

/** The shots that the actor's vehicles have at the enemy's, each on the whole stock. */
function blowsIn(state: State): Blow[] {
  const { grid } = state.map;
  const targets = vehiclesOf(state, enemyOf(state.actor));
  return vehiclesOf(state, state.actor).flatMap((unit) => {
    const from = hexOf(state, unit);
    const stands = [from, ...destinationsOf(state, unit).map(({ hex }) => hex)];
    return targets.flatMap((target) => {
      const [to, type, health] = [hexOf(state, target), typeOf(state, target), healthOf(state, target)];
      const isOpen = stands.some(
        (stand) =>
          distance(grid, stand, to) <= GUN_RANGE && !isScreened(state, stand, lineTo(grid, stand, to), from),
      );
      const worth = worthOf(type, health) - worthOf(type, health - typeOf(state, unit).damage);
      return isOpen ? [{ unit, target, worth }] : [];
    });
  });
}

function nextBlow(pair: Pair): Finding | undefined {
  const [dull, sharp] = [pair.worse.reply.after, pair.better.reply.after];
  const open = blowsIn(dull);
  const fresh = blowsIn(sharp).filter(
    ({ target }) => healthOf(dull, target) > 0 && open.every((other) => other.target !== target),
  );
  const blow = mostAboveZero(fresh, ({ worth }) => worth);
  const gain = (blow?.worth ?? 0) - Math.max(0, ...open.map(({ worth }) => worth));
  if (!blow || gain <= 0) return undefined;
  return {
    idea: 'reach',
    weight: gain * NEXT_TURN,
    fault: sentence(words.outOfReach, {
      ...pair.placeOf(blow.unit, pair.worse.orders.after),
      target: pair.object(blow.target, dull),
    }),
    remedy: sentence(words.inReach, {
      unit: pair.subject(blow.unit, sharp),
      target: pair.object(blow.target, sharp),
    }),
    concern: sentence(words.reachConcern),
    piece: pair.lookAt(blow.unit),
  };
}

interface Shortening {
  readonly unit: Unit;
  /** In the worse line, and in the better. */
  readonly far: number;
  readonly near: number;
  readonly weight: number;
}

/** The vehicle whose `gapOf` the better line shortens most, if it shortens them on the whole. */
function shorteningOf(pair: Pair, gapOf: (state: State, unit: Unit) => number): Shortening | undefined {
  const [worse, better] = [pair.worse.reply.after, pair.better.reply.after];
  const gaps = vehiclesOf(worse, pair.seat)
    .filter((unit) => healthOf(better, unit) > 0)
    .map((unit) => ({ unit, far: gapOf(worse, unit), near: gapOf(better, unit) }));
  const moved = gaps.filter(({ unit }) => hexOf(worse, unit) !== hexOf(better, unit));
  const most = mostAboveZero(moved, ({ far, near }) => far - near);
  const gain = sumOf(gaps, ({ far, near }) => far - near);
  return most && gain > 0 ? { ...most, weight: HEX_WORTH * Math.min(gain, STRIKE_RANGE) } : undefined;
}

function toldOf(
  pair: Pair,
  { unit, far, near, weight }: Shortening,
  { fault, remedy, concern }: typeof words.advance,
  values: Values = {},
): Omit<Finding, 'idea'> {
  const placeIn = ({ reply }: BattleLine): Values => pair.placeOf(unit, reply.after);
  return {
    weight,
    fault: sentence(fault, { ...values, ...placeIn(pair.worse), gap: hexes(far) }),
    remedy: sentence(remedy, { ...placeIn(pair.better), gap: hexes(near) }),
    concern: sentence(concern),
    piece: pair.lookAt(unit),
  };
}

function advance(pair: Pair): Finding | undefined {
  const goal = headquartersOf(pair.start, pair.enemy);
  const roads = cleanRoadsTo(pair.start, goal);
  const straight = (state: State, unit: Unit): number => distance(state.map.grid, hexOf(state, unit), goal);
  const found = shorteningOf(pair, (state, unit) => {
    const road = roads[hexOf(state, unit)];
    return needsCleanGround(typeOf(state, unit)) && road !== UNREACHABLE ? road : straight(state, unit);
  });
  if (!found) return undefined;
  // Only contaminated ground makes a hex that is no farther take longer.
  if (pair.gain(({ reply }) => straight(reply.after, found.unit)) < 0)
    return { idea: 'advance', ...toldOf(pair, found, words.advance) };
  return {
    idea: 'stranded',
    ...toldOf(pair, found, words.deadEnd, { straight: hexes(straight(pair.worse.reply.after, found.unit)) }),
  };
}

function homeGuard(pair: Pair): Finding | undefined {
  const { after } = pair.worse.reply;
  const home = headquartersOf(after, pair.seat);
  const raider = nearestOf(after, unitsOf(after, pair.enemy), home);
  if (!raider || raider.gap > TUNING.alarm) return undefined;
  const found = shorteningOf(pair, (state, unit) => distance(state.map.grid, hexOf(state, unit), home));
  if (!found || found.far <= raider.gap + GUN_RANGE) return undefined;
  const values = { raider: pair.subject(raider.unit, after), near: hexes(raider.gap) };
  return {
    idea: 'headquarters',
    ...toldOf(pair, { ...found, weight: 2 * found.weight }, words.guard, values),
  };
}

function support(pair: Pair): Finding | undefined {
  const found = shorteningOf(pair, (state, unit) => {
    const others = vehiclesOf(pair.worse.reply.after, pair.seat).filter(
      (other) => other !== unit && healthOf(pair.better.reply.after, other) > 0,
    );
    return nearestOf(state, others, hexOf(state, unit))?.gap ?? 0;
  });
  const isKept = pair.gain(({ reply }) => vehiclesOf(reply.after, pair.seat).length) === 0;
  return found && isKept && found.far > ALONE && found.near <= ALONE
    ? { idea: 'support', ...toldOf(pair, found, words.support) }
    : undefined;
}

function worksUndone(pair: Pair): Finding | undefined {
  const [few, many] = [pair.worse, pair.better].map(({ orders }) =>
    eventsOf(orders, 'repaired', 'built', 'dug'),
  );
  const work = many.find(({ piece }) => few.every((done) => done.piece.unit !== piece.unit));
  if (!work || many.length <= few.length) return undefined;
  const values = { unit: pair.subject(work.piece.unit), kind: work.kind };
  return {
    idea: 'works',
    weight: WORK_WORTH * (many.length - few.length),
    fault: sentence(words.undone, values),
    remedy: sentence(words.done, { ...values, deed: deedOf(pair.labels, work) }),
    concern: sentence(words.worksConcern),
    piece: pair.lookAt(work.piece.unit),
  };
}

export const manoeuvreFindings = [nextBlow, advance, homeGuard, support, worksUndone];
