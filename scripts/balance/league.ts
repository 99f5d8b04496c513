import { deriveSeed } from '#worker/core/random.ts';
import { describeScore, percent } from './scores.ts';

/** One game's armies, and a way to set any two of them against each other. */
export interface League {
  readonly names: readonly string[];
  /** The score of army `first`, which takes seat 0. `player` is the arena's name for who leads both. */
  play(first: number, second: number, player: string, seed: number): number;
}

/** Plays each army against every other, from both seats, and prints how each scores against the rest. */
export function playLeague(league: League, player: string, gamesASeat: number, seed: number): void {
  const { names } = league;
  const points = names.map(() => names.map(() => 0));
  let played = 0;
  let firstSeatPoints = 0;
  for (const [first, name] of names.entries()) {
    console.error(`${name}…`);
    for (const second of names.keys()) {
      for (let round = 0; first !== second && round < gamesASeat; round++) {
        const score = league.play(first, second, player, deriveSeed(seed, played++));
        firstSeatPoints += score;
        points[first][second] += score;
        points[second][first] += 1 - score;
      }
    }
  }

  const gamesAPair = 2 * gamesASeat;
  const games = gamesAPair * (names.length - 1);
  for (const [index, name] of names.entries()) {
    const score = points[index].reduce((sum, part) => sum + part) / games;
    const againstEach = points[index].map((part, other) =>
      other === index ? '  ·' : percent(part / gamesAPair),
    );
    console.log(`${name.padEnd(14)}${describeScore(score, games)}  ${againstEach.join(' ')}`);
  }
  console.log(`Seat 0 scores ${percent(firstSeatPoints / played).trim()}% of ${played} games.`);
}
