import { eventsOf, sumOf } from '#worker/coach/lists.ts';
import { paragraph, sentence } from '#worker/coach/sentences.ts';
import { NEUTRAL, siteAt } from '../rules/map.ts';
import { describePiece, ownerAt } from '../rules/pieces.ts';
import { sitesHeld } from '../rules/score.ts';
import { healthOf, stockOf, typeOf, type Unit } from '../rules/state.ts';
import { affordableSteps, RESOURCES, type Resource } from '../rules/units.ts';
import type { Hex } from '../rules/hex.ts';
import {
  mostAboveZero,
  nearestOf,
  soldiersOf,
  vehiclesOf,
  type BattleLeg,
  type BattleLine,
  type EventOf,
} from './facts.ts';
import type { Finding, Pair } from './pair.ts';
import { amountOf, hexes } from './words/labels.ts';
import { supplyWords as words } from './words/position.ts';

const SITE_WORTH = 6;
/** The part of a site's worth that is left for each hex that a soldier still has to go. */
const NEARNESS = 0.85;
/** For the root of a stock, since the last drops matter most. */
const STOCK_WORTH = 1.5;
/** A vehicle is stranded if the stock pays for no more than this part of its longest drive. */
const STRANDED = 0.3;

/** How many captures the better line is ahead by on one site, after the reply. */
function siteGain(pair: Pair, hex: Hex): number {
  return pair.gain(({ reply: { after } }) => {
    const owner = after.siteOwners[siteAt(after.map, hex)];
    return Number(owner === pair.seat) - Number(owner === pair.enemy);
  });
}

const sitesWeight = (pair: Pair): number =>
  SITE_WORTH *
  pair.gain(({ reply }) => sitesHeld(reply.after, pair.seat) - sitesHeld(reply.after, pair.enemy));

/** A capture that `leg` has and `other` has not, and by which the better line ends up ahead in sites. */
function captureOnlyIn(pair: Pair, leg: BattleLeg, other: BattleLeg): EventOf<'captured'> | undefined {
  if (sitesWeight(pair) <= 0) return undefined;
  const taken = eventsOf(other, 'captured').map(({ hex }) => hex);
  return eventsOf(leg, 'captured').find(({ hex }) => !taken.includes(hex) && siteGain(pair, hex) > 0);
}

export function siteUntaken(pair: Pair): Finding | undefined {
  const capture = captureOnlyIn(pair, pair.better.orders, pair.worse.orders);
  if (!capture) return undefined;
  const { piece, hex, resource, owner } = capture;
  const values = {
    unit: pair.subject(piece.unit),
    site: pair.labels.site(hex, 'object'),
    income: amountOf(pair.start.rules.yields[resource], resource),
    isHeld: owner === NEUTRAL,
    rides: eventsOf(pair.better.orders, 'unloaded').some((ride) => ride.piece.unit === piece.unit),
  };
  return {
    idea: 'site-untaken',
    weight: sitesWeight(pair),
    fault: sentence(words.untaken, values),
    remedy: sentence(words.takes, values),
    concern: sentence(words.untakenConcern),
    piece: pair.lookAt(piece.unit),
  };
}

function siteLost(pair: Pair): Finding | undefined {
  const { labels, better } = pair;
  const capture = captureOnlyIn(pair, pair.worse.reply, better.reply);
  if (!capture) return undefined;
  const { piece, hex, resource, owner } = capture;
  const values = {
    unit: pair.subject(piece.unit),
    site: labels.site(hex, 'object'),
    income: amountOf(pair.start.rules.yields[resource], resource),
    wasOwn: owner === NEUTRAL,
  };
  const guard =
    ownerAt(better.orders.after, hex) === pair.seat
      ? sentence(words.occupies, {
          unit: labels.subject(describePiece(better.orders.after, hex)),
          hex: labels.hex(hex),
        })
      : undefined;
  return {
    idea: 'site-lost',
    // Taking a site also keeps it from the enemy, and is then the plainer thing to say.
    weight: sitesWeight(pair) - 1,
    fault: sentence(words.lost, values),
    remedy: paragraph(pair.forestalling([piece]) ?? guard, sentence(words.kept, values)),
    concern: sentence(words.lostConcern, values),
    piece: pair.lookAt(piece.unit),
  };
}

function race(pair: Pair): Finding | undefined {
  const { worse, better, seat } = pair;
  const runnerIn = ({ reply }: BattleLine, hex: Hex, side = seat): ReturnType<typeof nearestOf> =>
    nearestOf(reply.after, soldiersOf(reply.after, side), hex);
  const gainOn = ({ hex }: { hex: Hex }): number =>
    pair.gain((line) => NEARNESS ** (runnerIn(line, hex)?.gap ?? Infinity));
  const open = pair.start.map.sites.filter((_, site) =>
    [worse, better].every(({ reply }) => reply.after.siteOwners[site] !== seat),
  );
  const site = mostAboveZero(open, gainOn);
  const gain = sumOf(open, gainOn);
  if (!site || gain <= 0) return undefined;
  const [slow, fast, rival] = [
    runnerIn(worse, site.hex),
    runnerIn(better, site.hex),
    runnerIn(worse, site.hex, pair.enemy),
  ];
  if (!slow || !fast) return undefined;
  const values = {
    site: pair.labels.site(site.hex, 'goal'),
    income: amountOf(pair.start.rules.yields[site.resource], site.resource),
  };
  return {
    idea: 'race',
    weight: SITE_WORTH * Math.min(gain, NEARNESS ** 2),
    fault: paragraph(
      sentence(words.behind, {
        ...values,
        unit: pair.subject(slow.unit, worse.reply.after),
        gap: hexes(slow.gap),
        least: fast.gap,
      }),
      rival && rival.gap > 0 && rival.gap <= slow.gap
        ? sentence(words.rival, { gap: hexes(rival.gap) })
        : undefined,
    ),
    remedy: sentence(words.ahead, {
      ...values,
      ...pair.placeOf(fast.unit, better.reply.after),
      gap: hexes(fast.gap),
      least: fast.gap,
    }),
    concern: sentence(words.raceConcern, values),
    piece: pair.lookAt(fast.unit),
  };
}

function stockSpent(pair: Pair): Finding | undefined {
  const { worse, better, seat, start } = pair;
  const costIn = ({ orders }: BattleLine, unit: Unit): number =>
    sumOf(eventsOf(orders, 'moved'), ({ piece, cost }) => (piece.unit === unit ? cost : 0));
  const gainIn = (resource: Resource): number =>
    STOCK_WORTH * pair.gain(({ reply }) => Math.sqrt(stockOf(reply.after, seat, resource)));
  const resource = mostAboveZero(RESOURCES, gainIn);
  const weight = sumOf(RESOURCES, gainIn);
  if (!resource || weight <= 0) return undefined;

  const [left, kept] = [worse, better].map(({ reply }) => stockOf(reply.after, seat, resource));
  const drivers = vehiclesOf(start, seat).filter((unit) => typeOf(start, unit).resource === resource);
  const unit = mostAboveZero(drivers, (each) => -pair.gain((line) => costIn(line, each)));
  if (unit === undefined) return undefined;
  const type = typeOf(start, unit);
  const [steps, longer] = [left, kept].map((stock) => affordableSteps(type, stock, false));
  const isStranded =
    steps <= STRANDED * type.steps &&
    longer > steps + 1 &&
    [worse, better].every(({ reply }) => healthOf(reply.after, unit) > 0);
  const values = {
    ...pair.placeOf(unit, worse.orders.after),
    cost: amountOf(costIn(worse, unit), resource),
    left: amountOf(left, resource),
    kept: amountOf(kept, resource),
    hasFired: eventsOf(worse.orders, 'fired').some(({ piece }) => piece.unit === unit),
    steps: hexes(steps),
    longer: hexes(longer),
  };
  return {
    idea: isStranded ? 'stranded' : 'stock',
    weight,
    fault: paragraph(sentence(words.burns, values), sentence(isStranded ? words.dry : words.poorer, values)),
    remedy: sentence(words.saves, {
      ...values,
      ...pair.placeOf(unit, better.orders.after),
      cost: amountOf(costIn(better, unit), resource),
    }),
    concern: sentence(words.stockConcern),
    piece: pair.lookAt(unit),
  };
}

export const supplyFindings = [siteUntaken, siteLost, race, stockSpent];
