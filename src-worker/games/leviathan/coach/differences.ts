import type { Difference } from '#worker/coach/definition.ts';
import { paragraph, sentence } from '#worker/coach/sentences.ts';
import { freeze, slay, succeeds } from '../ai/victory.ts';
import { planEconomy } from '../rules/economy.ts';
import { riskOfEnding } from '../rules/forecast.ts';
import { isWon, victoryCounts } from '../rules/goals.ts';
import { CRYO, isWeapon } from '../rules/kinds.ts';
import type { State } from '../rules/state.ts';
import { buildsIn, countOf, eventsOf, lossesIn, pointAt, strikesIn, type ColonyLine } from './facts.ts';
import { growthDifferences } from './growth.ts';
import { lossDifference, threatDifferences } from './threats.ts';
import { outcomeWords as words } from './words/threats.ts';

/** Weights are roughly in materials. */
const GAME = 1000;
/** For a certain loss that these dice happen not to show. */
const RISK = 50;

export function ideaOfVictory({ ending }: State): string {
  return ending === 'cryo' ? 'cryo' : ending === 'slain' ? 'hits' : 'spawn';
}

function missedWin(worse: ColonyLine, better: ColonyLine): Difference {
  const { rules, cryosRun, leviathanHits, spawnCount, turn, deadline } = worse.orders.after;
  const won = better.reply.after;
  const values = {
    victory: String(won.ending),
    chambers: rules.cryosToWin,
    armour: rules.leviathanArmour,
    cryosRun,
    leviathanHits,
    spawnCount,
  };
  const key = buildsIn(better.orders).at(0)?.cell ?? strikesIn(better.orders.events).at(0)?.from;
  return {
    idea: ideaOfVictory(won),
    weight: 2 * GAME,
    fault: paragraph(sentence(words.missedWin, values), turn === deadline && sentence(words.wasLastTurn)),
    remedy: sentence(words.win, values),
    concern: sentence(words.canWin),
    piece: key === undefined ? undefined : pointAt(better, key),
  };
}

function riskOf({ orders: { after } }: ColonyLine): number {
  return after.ending ? Number(!isWon(after)) : riskOfEnding(after);
}

function baseDifferences(worse: ColonyLine, better: ColonyLine): Difference[] {
  const values = { worse: riskOf(worse), better: riskOf(better) };
  const fall =
    worse.reply.after.ending &&
    lossesIn(eventsOf(worse)).find(({ cell }) => cell === worse.orders.before.base);
  if (fall && !isLost(better) && values.worse >= values.better)
    return [lossDifference(fall, worse, better, GAME)];
  if (values.worse <= values.better) return [];
  return [
    {
      idea: 'risk',
      weight: RISK * (values.worse - values.better),
      fault: sentence(words.risk, values),
      remedy: sentence(values.better > 0 ? words.lessRisk : words.noRisk, values),
      concern: sentence(words.baseMayFall),
      piece: pointAt(worse, worse.orders.before.base),
    },
  ];
}

function isLost({ reply: { after } }: ColonyLine): boolean {
  return after.ending !== null && !isWon(after);
}

function victoryNext({ reply: { after } }: ColonyLine): 'cryo' | 'slain' | null {
  if (victoryCounts(after, 'cryo') && succeeds(after, freeze)) return 'cryo';
  return victoryCounts(after, 'slain') && succeeds(after, slay) ? 'slain' : null;
}

/** The search for a win is not complete, so no sentence says that the worse line has none. */
function withNextWin(found: Difference[], worse: ColonyLine, better: ColonyLine): Difference[] {
  const victory = victoryNext(better);
  if (!victory || victoryNext(worse)) return found;
  const stockOf = ({ reply: { after } }: ColonyLine): Record<string, number | string> => ({
    victory,
    energy: planEconomy(after, Infinity).energy,
    materials: after.materials,
    count: countOf(after, (kind) => (victory === 'cryo' ? kind === CRYO : isWeapon(kind))),
  });
  const promise = sentence(words.winsNext, { victory });
  const tempo: Difference = {
    idea: 'tempo',
    weight: 1,
    fault: paragraph(sentence(words.stock, stockOf(worse)), sentence(words.couldWinNext)),
    remedy: sentence(words.stock, stockOf(better)),
    concern: sentence(words.canPrepare),
  };
  return [...found, tempo].map((each) => ({ ...each, remedy: paragraph(each.remedy, promise) }));
}

export function compare(worse: ColonyLine, better: ColonyLine): Difference[] {
  const [worseEnd, betterEnd] = [worse.reply.after, better.reply.after];
  if (isWon(worseEnd)) return [];
  // Outlasting a siege is only a matter of keeping the base.
  if (isWon(betterEnd) && betterEnd.ending !== 'survived') return [missedWin(worse, better)];
  const base = baseDifferences(worse, better);
  if (worseEnd.ending || betterEnd.ending) return base;
  const found = [...base, ...threatDifferences(worse, better), ...growthDifferences(worse, better)];
  return withNextWin(found, worse, better);
}
