import { wilsonInterval } from '#worker/core/statistics.ts';
import type { ArenaGame } from './arena-game.ts';

export interface Standings {
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly score: number;
  readonly interval: readonly [number, number];
  readonly firstSeatScore: number;
  readonly meanTurns: number;
  readonly endings: Readonly<Record<string, number>>;
}

export function standingsOf(games: readonly Omit<ArenaGame, 'record'>[]): Standings {
  const mean = (field: 'score' | 'firstSeatScore' | 'turns'): number =>
    games.reduce((sum, game) => sum + game[field], 0) / games.length;
  const scoring = (score: number): number => games.filter((game) => game.score === score).length;
  const endings: Record<string, number> = {};
  for (const cause of games.map((game) => game.cause).sort()) endings[cause] = (endings[cause] ?? 0) + 1;
  return {
    games: games.length,
    wins: scoring(1),
    draws: scoring(0.5),
    losses: scoring(0),
    score: mean('score'),
    interval: wilsonInterval(mean('score'), games.length),
    firstSeatScore: mean('firstSeatScore'),
    meanTurns: mean('turns'),
    endings,
  };
}

export function describeStandings(player: string, standings: Standings): string {
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  const { games, wins, draws, losses, score, interval, firstSeatScore, meanTurns, endings } = standings;
  const causes = Object.entries(endings).map(([cause, count]) => `${cause} ${count}`);
  return [
    `${player} scores ${percent(score)} (95% interval ${interval.map(percent).join('–')})`,
    `Games: ${games} (${wins} won, ${draws} drawn, ${losses} lost), ${meanTurns.toFixed(1)} turns on average`,
    `The side that moves first scores ${percent(firstSeatScore)}`,
    `Endings: ${causes.join(', ')}`,
  ].join('\n');
}
