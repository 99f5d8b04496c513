import { eventsOf, sumOf } from '#worker/coach/lists.ts';
import { paragraph, sentence } from '#worker/coach/sentences.ts';
import type { Message, Values } from '#worker/core/phrase.ts';
import { TUNING } from '../ai/policy/tuning.ts';
import { stakeIn, worthOf } from '../ai/worth.ts';
import { describeUnit } from '../rules/pieces.ts';
import {
  headquartersHealth,
  healthOf,
  mayMove,
  stockOf,
  typeOf,
  unitsOf,
  type State,
  type Unit,
} from '../rules/state.ts';
import { mostAboveZero, shotsAt, shotsAtHeadquarters, type BattleLeg, type BattleLine } from './facts.ts';
import type { Finding, Pair } from './pair.ts';
import { fightingWords as words } from './words/fighting.ts';
import { amountOf, genderOf } from './words/labels.ts';

/** The part of its weight that one side of an exchange keeps when the other side makes up for it. */
const EVEN_TRADE = 0.1;

const worthIn = (state: State, unit: Unit): number =>
  healthOf(state, unit) > 0 ? worthOf(typeOf(state, unit), healthOf(state, unit)) + stakeIn(state, unit) : 0;

const harmTo = ({ before, after }: BattleLeg, unit: Unit): number =>
  worthIn(before, unit) - worthIn(after, unit);

/** What the better line saves of the player's army, and what more it takes of the enemy's. */
function exchangeOf(pair: Pair): { saved: number; taken: number } {
  const [own, other] = [pair.seat, pair.enemy].map((seat) => unitsOf(pair.start, seat));
  return {
    saved: -pair.gain(({ reply }) => sumOf(own, (unit) => harmTo(reply, unit))),
    taken: pair.gain(({ orders }) => sumOf(other, (unit) => harmTo(orders, unit))),
  };
}

const netOf = (gain: number, otherGain: number): number =>
  Math.max(gain * EVEN_TRADE, gain + Math.min(0, otherGain));

/** If the worse turn left too little for the drive that takes the vehicle away in the better one. */
function stranding({ worse, better, seat, labels }: Pair, unit: Unit): Values | undefined {
  const drive = eventsOf(better.orders, 'moved').find(({ piece }) => piece.unit === unit);
  if (!drive?.resource || !mayMove(worse.orders.after, unit)) return undefined;
  const left = stockOf(worse.orders.after, seat, drive.resource);
  const haven = labels.hex(drive.path[drive.path.length - 1]);
  return left < drive.cost ? { stock: amountOf(left, drive.resource), haven } : undefined;
}

function underFire(pair: Pair): Finding | undefined {
  const { worse, better, start } = pair;
  const { saved, taken } = exchangeOf(pair);
  const spared = unitsOf(start, pair.seat).filter(
    (unit) =>
      shotsAt(worse.reply, unit).length > 0 && pair.gain(({ reply }) => healthOf(reply.after, unit)) > 0,
  );
  const unit = mostAboveZero(spared, (each) => -pair.gain(({ reply }) => harmTo(reply, each)));
  if (saved <= 0 || unit === undefined) return undefined;

  const shots = shotsAt(worse.reply, unit);
  const gender = genderOf(describeUnit(start, unit));
  const isDestroyed = healthOf(worse.reply.after, unit) === 0;
  const blow = {
    ...pair.shootersOf(shots),
    ...gender,
    isDestroyed,
    damage: sumOf(shots, ({ damage }) => damage),
  };
  const forestalling = pair.forestalling(shots.map(({ piece }) => piece));
  const screening = forestalling ? undefined : pair.screening(shots);
  const stranded = stranding(pair, unit);
  const [idea, phrase] = stranded
    ? (['stranded', words.strandedUnderFire] as const)
    : screening
      ? (['screen', words.unscreened] as const)
      : (['under-fire', words.underFire] as const);
  const safety = {
    ...pair.placeOf(unit, better.orders.after),
    isHit: shotsAt(better.reply, unit).length > 0,
    health: healthOf(better.reply.after, unit),
  };
  return {
    idea,
    weight: netOf(saved, taken),
    fault: sentence(phrase, { ...pair.placeOf(unit, worse.orders.after), ...blow, ...stranded }),
    remedy: paragraph(forestalling ?? screening, sentence(words.safe, safety)),
    concern: sentence(words.underFireConcern, { isDestroyed }),
    piece: pair.lookAt(unit),
  };
}

/** What an enemy that was spared goes on to do. */
function sequelOf({ worse, labels }: Pair, unit: Unit): Message | undefined {
  const deed = eventsOf(worse.reply, 'fired', 'captured').find(({ piece }) => piece.unit === unit);
  if (!deed) return undefined;
  const gender = genderOf(deed.piece);
  if (deed.kind === 'captured')
    return sentence(words.thenCaptures, { ...gender, site: labels.site(deed.hex, 'object') });
  const target = labels.object(deed.target, deed.to);
  return sentence(words.thenFires, { ...gender, target, isDestroyed: deed.healthLeft === 0 });
}

function missedKill(pair: Pair): Finding | undefined {
  const { worse, better, start } = pair;
  const { saved, taken } = exchangeOf(pair);
  const targets = unitsOf(start, pair.enemy).filter((unit) => shotsAt(better.orders, unit).length > 0);
  const unit = mostAboveZero(targets, (each) => pair.gain(({ orders }) => harmTo(orders, each)));
  if (taken <= 0 || unit === undefined) return undefined;

  const shooters = pair.shootersOf(shotsAt(better.orders, unit));
  const [health, least] = [worse, better].map(({ orders }) => healthOf(orders.after, unit));
  const values = { ...genderOf(describeUnit(start, unit)), target: pair.object(unit), health, least };
  const wasHit = shotsAt(worse.orders, unit).length > 0;
  return {
    idea: 'kill',
    weight: netOf(taken, saved),
    fault: paragraph(sentence(words.spared, { ...values, wasHit }), sequelOf(pair, unit)),
    remedy: sentence(words.strikes, { ...values, ...shooters }),
    concern: sentence(words.killConcern, { least }),
    piece: pair.lookAt(shooters.lead),
  };
}

/** Damage counts for more as a headquarters runs out of health. */
const siegeWeight = ({ rules }: State, damage: number, left: number): number =>
  damage * TUNING.siegeWorth * (2 - left / rules.headquartersHealth);

function headquartersShelled(pair: Pair): Finding | undefined {
  const healthIn = ({ reply }: BattleLine): number => headquartersHealth(reply.after, pair.seat);
  if (pair.gain(healthIn) <= 0) return undefined;
  const shots = shotsAtHeadquarters(pair.worse.reply);
  const shooters = pair.shootersOf(shots);
  const [health, kept] = [healthIn(pair.worse), healthIn(pair.better)];
  return {
    idea: 'headquarters',
    weight: siegeWeight(pair.start, kept - health, health),
    fault: sentence(words.shelled, { ...shooters, health, damage: sumOf(shots, ({ damage }) => damage) }),
    remedy: paragraph(pair.answerTo(shots), sentence(words.lessShelled, { health, kept })),
    concern: sentence(words.shelledConcern),
    piece: pair.lookAt(shooters.lead),
  };
}

function headquartersSpared(pair: Pair): Finding | undefined {
  const [health, least] = [pair.worse, pair.better].map(({ orders }) =>
    headquartersHealth(orders.after, pair.enemy),
  );
  if (least >= health) return undefined;
  const shooters = pair.shootersOf(shotsAtHeadquarters(pair.better.orders));
  return {
    idea: 'siege',
    weight: siegeWeight(pair.start, health - least, least),
    fault: sentence(words.unshelled, { ...shooters, health, least }),
    remedy: sentence(words.shells, { ...shooters, least }),
    concern: sentence(words.siegeConcern),
    piece: pair.lookAt(shooters.lead),
  };
}

export const fightingFindings = [underFire, missedKill, headquartersShelled, headquartersSpared];
