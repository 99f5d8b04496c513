import { isWithin } from '#worker/campaign/campaign.ts';
import { scoreOf, type Game } from '#worker/core/game.ts';
import { meanOf, wilsonInterval } from '#worker/core/statistics.ts';
import type { Level } from '#worker/protocol/levels.ts';
import type { PieceUse, TrialResult } from '#worker/protocol/playtest.ts';
import type { WorkshopRules } from './definition.ts';
import {
  comparisonOf,
  isClimbed,
  isFailed,
  type Comparison,
  type Findings,
  type PlaytestPlan,
  type Rung,
} from './playtest.ts';

export interface Score {
  readonly score: number;
  /** Wilson's, at 95%. */
  readonly interval: readonly [number, number];
}

export interface PieceReport {
  /** For a side in a game, on average. */
  readonly count: number;
  /** For each one counted. */
  readonly merit: number;
  /** How many sides had it, over all games, and their mean score. */
  readonly sides: number;
  readonly score: number;
}

/** One series of games. */
export interface SeriesReport {
  readonly games: number;
  /** By seat. */
  readonly scores: readonly Score[];
  readonly meanTurns: number;
  /** Of each game. */
  readonly turns: readonly number[];
  /** Games, by cause. */
  readonly endings: Readonly<Record<string, number>>;
  readonly pieces: Readonly<Record<string, PieceReport>>;
  /** The games that earned each of a mission's feats. */
  readonly feats: readonly number[];
}

export interface PlaytestReport {
  readonly variant: SeriesReport;
  /** Null unless `comparison` is `compared`. */
  readonly standard: SeriesReport | null;
  readonly comparison: Comparison;
  readonly ladder: readonly Rung[];
  /** The lowest level that wins a mission. `none` once every level has failed, and null until it is known. */
  readonly lowestLevel: Level | 'none' | null;
}

/** A game by the tested rules, and the same seed's by the standard ones if those are played. */
export interface Pair {
  readonly index: number;
  readonly variant: TrialResult;
  readonly standard?: TrialResult;
}

/** The finished games. Where two series are compared, a game counts once both have it. */
export function pairsIn({ variant, standard }: Findings, comparison: Comparison): Pair[] {
  return variant.flatMap((result, index) =>
    result && (comparison !== 'compared' || standard[index])
      ? { index, variant: result, standard: standard[index] }
      : [],
  );
}

export function totalOf(uses: readonly PieceUse[], field: 'count' | 'merit'): number {
  return uses.reduce((sum, use) => sum + use[field], 0);
}

function pieceReportOf(game: Game, results: readonly TrialResult[], piece: string): PieceReport {
  const had = results.flatMap(({ uses, outcome }) =>
    uses.flatMap((own, seat) =>
      own
        .filter((use) => use.piece === piece)
        .map((use) => ({ ...use, score: scoreOf(game, outcome, seat) })),
    ),
  );
  return {
    count: totalOf(had, 'count') / (results.length * game.seats),
    merit: totalOf(had, 'merit') / Math.max(1, totalOf(had, 'count')),
    sides: had.length,
    score: meanOf(had.map(({ score }) => score)),
  };
}

function seriesReportOf(
  workshop: WorkshopRules,
  { mission }: PlaytestPlan,
  results: readonly TrialResult[],
): SeriesReport {
  const { game } = workshop.campaign;
  const turns = results.map((result) => result.turns);
  const endings: Record<string, number> = {};
  for (const { outcome } of results) endings[outcome.cause] = (endings[outcome.cause] ?? 0) + 1;
  const pieces = Object.keys(workshop.pieces).map(
    (piece) => [piece, pieceReportOf(game, results, piece)] as const,
  );
  const seat = mission?.seat ?? 0;
  const won = results.filter(({ outcome }) => outcome.winner === seat);
  return {
    games: results.length,
    scores: Array.from({ length: game.seats }, (_, side) => {
      const score = meanOf(results.map(({ outcome }) => scoreOf(game, outcome, side)));
      return { score, interval: wilsonInterval(score, results.length) };
    }),
    meanTurns: meanOf(turns),
    turns,
    endings,
    pieces: Object.fromEntries(pieces.filter(([, { sides }]) => sides > 0)),
    feats: (mission?.feats ?? []).map(
      (feat) => won.filter(({ measures }) => isWithin(feat, measures[seat][feat.measure])).length,
    ),
  };
}

/** Null until a game has been played. */
export function reportOf(
  workshop: WorkshopRules,
  plan: PlaytestPlan,
  findings: Findings,
): PlaytestReport | null {
  const comparison = comparisonOf(workshop, plan);
  const pairs = pairsIn(findings, comparison);
  if (pairs.length === 0) return null;
  const { ladder } = findings;
  const top = ladder.at(-1);
  const standard = pairs.flatMap((pair) => pair.standard ?? []);
  return {
    variant: seriesReportOf(
      workshop,
      plan,
      pairs.map(({ variant }) => variant),
    ),
    standard: comparison === 'compared' ? seriesReportOf(workshop, plan, standard) : null,
    comparison,
    ladder,
    lowestLevel: ladder.find(isClimbed)?.level ?? (top?.level === 'master' && isFailed(top) ? 'none' : null),
  };
}
