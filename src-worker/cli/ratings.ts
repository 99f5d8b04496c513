import { Random } from '#worker/core/random.ts';

/** The games between two players, who are numbered from 0. */
export interface Meeting {
  readonly first: number;
  readonly second: number;
  readonly games: number;
  /** The first's share of the points. */
  readonly score: number;
}

export interface Rating {
  readonly rating: number;
  readonly interval: readonly [number, number];
}

/** Elo's scale: a lead of this much is odds of ten to one. */
const TENFOLD = 400;
/** Of player 0. */
const FIRST_RATING = 400;
const PASSES = 2000;
const RESAMPLES = 400;
/** Of the resamples, at each end of a 95% interval. */
const TAIL = 0.025;

export const expectedScore = (lead: number): number => 1 / (1 + 10 ** (-lead / TENFOLD));

/**
 * Bradley and Terry's model by Zermelo's iteration, with a mean of 0. Each meeting counts one more game as drawn, so
 * that a clean sweep has a finite lead.
 */
function likeliestRatings(players: number, meetings: readonly Meeting[]): number[] {
  let strengths = Array<number>(players).fill(1);
  for (let pass = 0; pass < PASSES; pass++) {
    const won = strengths.map(() => 0);
    const expected = strengths.map(() => 0);
    for (const { first, second, games, score } of meetings) {
      const share = strengths[first] / (strengths[first] + strengths[second]);
      won[first] += games * score + 0.5;
      won[second] += games * (1 - score) + 0.5;
      expected[first] += (games + 1) * share;
      expected[second] += (games + 1) * (1 - share);
    }
    // Half a step, or a chain of players would swing from side to side for ever.
    strengths = strengths.map((strength, player) => strength * Math.sqrt(won[player] / expected[player]));
  }
  const ratings = strengths.map((strength) => TENFOLD * Math.log10(strength));
  const mean = ratings.reduce((sum, rating) => sum + rating) / players;
  return ratings.map((rating) => rating - mean);
}

/** One rating for each player from all the meetings. An interval is of its place against the mean of them all. */
export function fitRatings(players: number, meetings: readonly Meeting[]): Rating[] {
  const fitted = likeliestRatings(players, meetings);
  const random = new Random(1);
  const replayed = ({ first, second, games }: Meeting): Meeting => {
    const chance = expectedScore(fitted[first] - fitted[second]);
    const wins = Array.from({ length: games }).filter(() => random.fraction() < chance).length;
    return { first, second, games, score: wins / games };
  };
  const resamples = Array.from({ length: RESAMPLES }, () =>
    likeliestRatings(players, meetings.map(replayed)),
  );
  const shown = (rating: number): number => Math.round(FIRST_RATING + rating - fitted[0]);
  return fitted.map((rating, player) => {
    const spread = resamples.map((ratings) => ratings[player]).sort((one, other) => one - other);
    const [low, high] = [spread[RESAMPLES * TAIL], spread[RESAMPLES * (1 - TAIL) - 1]];
    return { rating: shown(rating), interval: [shown(Math.min(low, rating)), shown(Math.max(high, rating))] };
  });
}
