import glicko2 from 'glicko2-lite';
import { LEVELS, type Level } from '#worker/protocol/levels.ts';
import levelRatings from '#worker/protocol/ratings.json' with { type: 'json' };
import type { Result } from './results.ts';
import setUpRatings from './set-up-ratings.json' with { type: 'json' };

type Ladder = Readonly<Record<Level, { readonly rating: number; readonly interval: readonly number[] }>>;
const LADDERS: Readonly<Record<string, Ladder | undefined>> = { ...levelRatings, ...setUpRatings };

/** Glickman's values for a newcomer. */
const FIRST_DEVIATION = 350;
const FIRST_VOLATILITY = 0.06;
/** A long run of losses would otherwise go below zero. */
const LOWEST_RATING = 100;
/** The width of a 95% interval. */
const DEVIATIONS_AN_INTERVAL = 3.92;

interface Rating {
  readonly rating: number;
  /** The standard deviation. */
  readonly rd: number;
  readonly vol: number;
}

/** What one rated game did to a player's rating. */
export interface RatingStep {
  readonly result: Result;
  readonly before: Rating;
  readonly after: Rating;
}

/** A level's fixed rating. One that measured under a lower level, by chance, is its equal. */
export function anchorOf(gameId: string, level: Level): Omit<Rating, 'vol'> | null {
  const ladder = LADDERS[gameId];
  if (!ladder) return null;
  const [low, high] = ladder[level].interval;
  const upTo = LEVELS.slice(0, LEVELS.indexOf(level) + 1).map((each) => ladder[each].rating);
  return { rating: Math.max(...upTo), rd: (high - low) / DEVIATIONS_AN_INTERVAL };
}

function newcomerIn(gameId: string): Rating {
  const rating = anchorOf(gameId, LEVELS[0])?.rating ?? LOWEST_RATING;
  return { rating, rd: FIRST_DEVIATION, vol: FIRST_VOLATILITY };
}

/** A player's rated games in one game, the earliest first. `results` are everybody's, the latest first. */
export function ratingSteps(results: readonly Result[], gameId: string, player: string): RatingStep[] {
  const ratings = new Map<string, Rating>();
  const ratingOf = (key: string): Rating => ratings.get(key) ?? newcomerIn(gameId);
  const steps: RatingStep[] = [];

  function rate(result: Result, key: string, opponent: Omit<Rating, 'vol'> | null, score: number): void {
    if (!opponent) return;
    const before = ratingOf(key);
    const next = glicko2(before.rating, before.rd, before.vol, [[opponent.rating, opponent.rd, score]]);
    const after = { ...next, rating: Math.max(LOWEST_RATING, next.rating) };
    ratings.set(key, after);
    if (key === player) steps.push({ result, before, after });
  }

  for (const result of results.toReversed()) {
    if (result.game !== gameId || !result.isRated) continue;
    if ('rival' in result) {
      const [own, rivals] = [result.player, result.rival].map(ratingOf);
      rate(result, result.player, rivals, result.score);
      rate(result, result.rival, own, 1 - result.score);
    } else if (result.level !== 'custom') {
      rate(result, result.player, anchorOf(gameId, result.level), result.score);
    }
  }
  return steps;
}

/** The level that is nearest to the rating after `steps`. */
export function fittingLevel(gameId: string, steps: readonly RatingStep[]): Level {
  const { rating } = steps.at(-1)?.after ?? newcomerIn(gameId);
  const gapTo = (level: Level): number => Math.abs((anchorOf(gameId, level)?.rating ?? 0) - rating);
  return LEVELS.reduce((best, level) => (gapTo(level) < gapTo(best) ? level : best));
}
