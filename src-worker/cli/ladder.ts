import { deriveSeed } from '#worker/core/random.ts';
import { EFFORTS, LEVELS } from '#worker/protocol/levels.ts';
import { checkPairing, type Pairing } from './arena-game.ts';
import { playSeries, type ArenaOptions } from './arena.ts';
import { gameNamed } from './names.ts';
import { expectedScore, fitRatings, type Meeting } from './ratings.ts';
import type { Report } from './report.ts';
import { UsageError } from './usage-error.ts';

/** Levels that count nodes are quick, so they play this many times the games, and meet the next level but one too. */
const QUICK_FACTOR = 3;

const isQuick = (name: string): boolean => LEVELS.some((level) => level === name && !EFFORTS[level].isTimed);

/** In a game for one, every player meets the set-up, which is rated as one more player. */
function scheduleOf(players: readonly string[], seats: number, games: number): Omit<Meeting, 'score'>[] {
  return players.flatMap((name, first) => {
    const quick = isQuick(name);
    const most = quick ? games * QUICK_FACTOR : games;
    if (seats === 1) return [{ first, second: players.length, games: most }];
    return [
      { first, second: first - 1, games: most },
      ...(quick ? [{ first, second: first - 2, games }] : []),
    ].filter(({ second }) => second >= 0);
  });
}

/** Rates `pairing.players`, weakest first, or the eight levels if it names none. */
export async function ladder(pairing: Pairing, options: ArenaOptions): Promise<Report> {
  const { seats } = gameNamed(pairing.game);
  const players = pairing.players.length > 0 ? pairing.players : LEVELS;
  if (players.length < 2)
    throw new UsageError('A ladder takes at least two players, or none for the eight levels.');
  const schedule = scheduleOf(players, seats, options.games);
  const pairings = schedule.map(({ first, second }) => ({
    ...pairing,
    players: [players[first], players[second]].slice(0, seats),
    // Alone, every player meets the same dice.
    seed: seats === 1 ? pairing.seed : deriveSeed(pairing.seed, first * players.length + second),
  }));
  pairings.forEach(checkPairing);

  const meetings: Meeting[] = [];
  for (const [index, meeting] of schedule.entries()) {
    console.error(pairings[index].players.join(' against '));
    const { score } = await playSeries(pairings[index], { ...options, games: meeting.games });
    meetings.push({ ...meeting, score });
  }
  const ratings = fitRatings(players.length + (seats === 1 ? 1 : 0), meetings);
  const levels = players.map((player, index) => ({
    player,
    ...ratings[index],
    step: index === 0 ? null : expectedScore(ratings[index].rating - ratings[index - 1].rating),
  }));
  const series = meetings.map(({ games, score }, index) => ({
    players: pairings[index].players,
    games,
    score,
  }));
  const percent = (share: number): string => `${(100 * share).toFixed(0)}%`;
  const width = Math.max(...players.map(({ length }) => length));
  const lines = [
    ...series.map(
      (each) => `${each.players.join(' against ')}: ${percent(each.score)} of ${each.games} games`,
    ),
    '',
    ...levels.map(
      ({ player, rating, interval, step }) =>
        `${player.padEnd(width)} ${String(rating).padStart(5)} (95% interval ${interval.join('–')})` +
        (step === null ? '' : `, ${percent(step)} against the one below`),
    ),
  ];
  return { json: { levels, series }, text: lines.join('\n') };
}
