import { eventsOf } from '#worker/coach/lists.ts';
import { paragraph, sentence } from '#worker/coach/sentences.ts';
import type { Message } from '#worker/core/phrase.ts';
import { END } from '../rules/actions.ts';
import { totalScore } from '../rules/score.ts';
import { headquartersHealth, healthOf, unitsOf } from '../rules/state.ts';
import { shotsAtHeadquarters, type BattleLine } from './facts.ts';
import { fightingFindings } from './fighting.ts';
import { manoeuvreFindings } from './manoeuvres.ts';
import { ordersIn, tellOrders } from './orders.ts';
import { Pair, type Finding } from './pair.ts';
import { siteUntaken, supplyFindings } from './supply.ts';
import { endingWords as words } from './words/fighting.ts';

/** More than any army is worth. */
const GAME_WORTH = 10_000;

/** 1 for a win, −1 for a loss, and otherwise 0. */
function resultOf({ seat, reply }: BattleLine): number {
  if (reply.after.winner === null) return 0;
  return reply.after.winner === seat ? 1 : -1;
}

function finalScore(pair: Pair): Finding {
  const { worse, better, seat, enemy } = pair;
  const [fault, remedy] = [worse, better].map((line) =>
    sentence(words.score, {
      own: totalScore(line.reply.after, seat),
      other: totalScore(line.reply.after, enemy),
      result: resultOf(line),
    }),
  );
  const site = siteUntaken(pair);
  return {
    idea: 'score',
    weight: GAME_WORTH,
    fault,
    remedy: paragraph(site?.remedy, remedy),
    concern: sentence(words.scoreConcern),
  };
}

function missedWin(pair: Pair): Finding {
  const { orders, reply } = pair.better;
  const cause = String(reply.after.cause);
  const shots = cause === 'headquarters' ? shotsAtHeadquarters(orders) : eventsOf(orders, 'fired');
  const isFought = (cause === 'headquarters' || cause === 'army') && shots.length > 0;
  const shooters = isFought ? pair.shootersOf(shots) : undefined;
  const left = pair.worse.orders.after;
  const values = {
    cause,
    health: headquartersHealth(left, pair.enemy),
    units: unitsOf(left, pair.enemy).length,
  };
  return {
    idea: 'win',
    weight: GAME_WORTH,
    fault: sentence(words.missedWin, values),
    remedy: shooters ? sentence(words.winsByFire, { ...shooters, cause }) : sentence(words.wins),
    concern: sentence(words.winConcern),
    piece: shooters && pair.lookAt(shooters.lead),
  };
}

function failedObjective({ worse, labels }: Pair): Finding {
  const { actions, events } = worse.reply;
  // At the turn limit, no one order is to blame.
  const last = actions.at(-1) === END ? [] : ordersIn(events).slice(-1);
  return {
    idea: 'objective',
    weight: GAME_WORTH,
    fault: paragraph(last.length > 0 ? tellOrders(labels, last) : undefined, sentence(words.failed)),
    remedy: sentence(words.playsOn),
    concern: sentence(words.objectiveConcern),
  };
}

/** Where the better turn takes a unit that lives. */
function escapeIn(pair: Pair): Message | undefined {
  const { orders, reply } = pair.better;
  const move = eventsOf(orders, 'moved').find(({ piece }) => healthOf(reply.after, piece.unit) > 0);
  return move && tellOrders(pair.labels, [move]);
}

function defeat(pair: Pair): Finding {
  const { reply } = pair.worse;
  const { cause } = reply.after;
  const shots = cause === 'headquarters' ? shotsAtHeadquarters(reply) : eventsOf(reply, 'fired');

  if ((cause !== 'headquarters' && cause !== 'army') || shots.length === 0) {
    return failedObjective(pair);
  }
  const shooters = pair.shootersOf(shots);
  const saved = pair.better.reply.after;
  const left = {
    cause,
    health: headquartersHealth(saved, pair.seat),
    units: unitsOf(saved, pair.seat).length,
  };
  const answer = cause === 'army' ? (pair.answerTo(shots) ?? escapeIn(pair)) : pair.answerTo(shots);
  return {
    idea: cause === 'army' ? 'last-unit' : 'headquarters',
    weight: GAME_WORTH,
    fault: sentence(words.defeat, { ...shooters, cause, health: headquartersHealth(pair.start, pair.seat) }),
    remedy: paragraph(answer, sentence(words.holds, left)),
    concern: sentence(words.defeatConcern, { cause }),
    piece: pair.lookAt(shooters.lead),
  };
}

/** Once either line ends the game, nothing else about them matters. */
export function compare(worse: BattleLine, better: BattleLine): Finding[] {
  const pair = new Pair(worse, better);
  const causes = [worse, better].map(({ reply }) => reply.after.cause);
  if (causes.every((cause) => cause === null))
    return [...fightingFindings, ...supplyFindings, ...manoeuvreFindings].flatMap((find) => find(pair) ?? []);
  if (pair.gain(resultOf) <= 0) return [];
  if (causes.every((cause) => cause === 'turn-limit')) return [finalScore(pair)];
  return [resultOf(better) > 0 ? missedWin(pair) : defeat(pair)];
}
