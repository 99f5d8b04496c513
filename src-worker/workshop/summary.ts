import { scoreOf } from '#worker/core/game.ts';
import { inBothLanguages, type Message, type Phrase, type Values } from '#worker/core/phrase.ts';
import { chanceOfSplit } from '#worker/core/statistics.ts';
import { LEVEL_NAMES } from '#worker/protocol/levels.ts';
import type { PieceUse, TrialResult } from '#worker/protocol/playtest.ts';
import type { WorkshopRules } from './definition.ts';
import type { Findings, PlaytestPlan } from './playtest.ts';
import { pairsIn, totalOf, type Pair, type PlaytestReport, type SeriesReport } from './report.ts';
import { summaryWords as words } from './words.ts';

/** A change counts if luck alone would show it less often than this. Dozens of details are tried, so they need more. */
const MAIN_DOUBT = 0.02;
const DETAIL_DOUBT = 0.002;
const MOST_CHANGES = 3;

/** One thing that the rules may have changed. */
interface Aspect {
  readonly phrase: Phrase;
  readonly values?: Values;
  readonly doubt: number;
  /** NaN where a game says nothing of it. */
  inGame(result: TrialResult): number;
  inSeries(series: SeriesReport): number;
}

function aspectsOf(workshop: WorkshopRules, plan: PlaytestPlan): Aspect[] {
  const { campaign, seatNames, endings, pieces, columns } = workshop;
  const seat = plan.mission?.seat ?? 0;
  const usesOf = ({ uses }: TrialResult, piece: string): PieceUse[] =>
    uses.flat().filter((use) => use.piece === piece);
  return [
    {
      phrase: words.scoreChange,
      values: { side: seatNames[seat] },
      doubt: MAIN_DOUBT,
      inGame: ({ outcome }) => scoreOf(campaign.game, outcome, seat),
      inSeries: ({ scores }) => scores[seat].score,
    },
    {
      phrase: words.lengthChange,
      doubt: MAIN_DOUBT,
      inGame: ({ turns }) => turns,
      inSeries: ({ meanTurns }) => meanTurns,
    },
    ...Object.entries(endings).map(([cause, ending]): Aspect => ({
      phrase: words.endingChange,
      values: { ending },
      doubt: DETAIL_DOUBT,
      inGame: ({ outcome }) => Number(outcome.cause === cause),
      inSeries: (series) => (series.endings[cause] ?? 0) / series.games,
    })),
    ...Object.entries(pieces).flatMap(([piece, name]) =>
      (['merit', 'count'] as const).map((field): Aspect => ({
        phrase: words.pieceChange,
        values: {
          piece: name,
          column: { en: columns[field].en.toLowerCase(), ru: columns[field].ru.toLowerCase() },
        },
        doubt: DETAIL_DOUBT,
        inGame: (result) =>
          totalOf(usesOf(result, piece), field) /
          (field === 'merit' ? totalOf(usesOf(result, piece), 'count') : 1),
        inSeries: (series) => series.pieces[piece]?.[field] ?? 0,
      })),
    ),
  ];
}

/** The changes that the pairs bear out: the score and the length, and then the surest details. */
function changesIn(
  aspects: readonly Aspect[],
  pairs: readonly Pair[],
  variant: SeriesReport,
  standard: SeriesReport,
): Message[] {
  const tried = aspects.map((aspect) => {
    const gaps = pairs.map(
      (pair) => aspect.inGame(pair.variant) - aspect.inGame(pair.standard ?? pair.variant),
    );
    const [rises, falls] = [1, -1].map((sign) => gaps.filter((gap) => Math.sign(gap) === sign).length);
    const [now, before] = [variant, standard].map(aspect.inSeries);
    const chance = Math.sign(now - before) === Math.sign(rises - falls) ? chanceOfSplit(rises, falls) : 1;
    return { ...aspect, values: { ...aspect.values, now, before }, chance };
  });
  return tried
    .filter(({ chance, doubt }) => chance < doubt)
    .sort(
      (one, other) => other.doubt - one.doubt || (one.doubt === MAIN_DOUBT ? 0 : one.chance - other.chance),
    )
    .slice(0, MOST_CHANGES);
}

function describeComparison(
  workshop: WorkshopRules,
  plan: PlaytestPlan,
  findings: Findings,
  report: PlaytestReport,
): Message | null {
  const { variant, standard, comparison } = report;
  if (!standard) {
    if (comparison === 'unplayable') return { phrase: words.unplayable };
    return plan.mission ? null : { phrase: words.sameRules };
  }
  const changes = changesIn(aspectsOf(workshop, plan), pairsIn(findings, comparison), variant, standard);
  if (changes.length === 0) return { phrase: words.cannotTell, values: { games: variant.games } };
  return { phrase: words.changed, values: { changes: inBothLanguages(changes, '; ') } };
}

/** What a playtest found, in a sentence or two. */
export function summaryOf(
  workshop: WorkshopRules,
  plan: PlaytestPlan,
  findings: Findings,
  report: PlaytestReport,
): Message[] {
  const { variant, lowestLevel } = report;
  const sentences: (Message | null)[] = [];
  if (plan.mission) {
    const wins = pairsIn(findings, report.comparison).filter(
      (pair) => pair.variant.outcome.winner === plan.mission?.seat,
    ).length;
    sentences.push({
      phrase: words.missionWon,
      values: { level: LEVEL_NAMES[plan.level], wins, games: variant.games },
    });
  }
  if (lowestLevel === 'none') sentences.push({ phrase: words.noLevel });
  else if (lowestLevel)
    sentences.push({ phrase: words.lowestLevel, values: { level: LEVEL_NAMES[lowestLevel] } });
  sentences.push(describeComparison(workshop, plan, findings, report));
  return sentences.filter((sentence) => sentence !== null);
}
