// Plays a game's armies against each other, from both seats, and prints how each scores against the rest.
// Usage: npx node scripts/balance-armies.ts GAME PLAYER GAMES_A_SEAT SEED
import { wilsonInterval } from '#worker/cli/standings.ts';
import { deriveSeed } from '#worker/core/random.ts';
import { battlefieldLeague } from './balance/battlefield.ts';
import { steamDieselLeague } from './balance/steam-diesel.ts';

const LEAGUES = new Map([
  ['battlefield', battlefieldLeague],
  ['steam-diesel', steamDieselLeague],
]);

const [game, player, gamesASeat, seed] = process.argv.slice(2);
const league = LEAGUES.get(game);
if (!league) throw new Error(`Choose a game with armies: ${[...LEAGUES.keys()].join(' or ')}.`);
const { names } = league;
const points = names.map(() => names.map(() => 0));
let played = 0;
let firstSeatPoints = 0;
for (const [first, name] of names.entries()) {
  console.error(`${name}…`);
  for (const second of names.keys()) {
    for (let round = 0; first !== second && round < Number(gamesASeat); round++) {
      const score = await league.play(first, second, player, deriveSeed(Number(seed), played++));
      firstSeatPoints += score;
      points[first][second] += score;
      points[second][first] += 1 - score;
    }
  }
}

const gamesAPair = 2 * Number(gamesASeat);
const games = gamesAPair * (names.length - 1);
const percent = (share: number): string => (100 * share).toFixed(0).padStart(3);
for (const [index, name] of names.entries()) {
  const score = points[index].reduce((sum, part) => sum + part) / games;
  const interval = wilsonInterval(score, games).map(percent).join('–');
  const againstEach = points[index].map((part, other) =>
    other === index ? '  ·' : percent(part / gamesAPair),
  );
  console.log(`${name.padEnd(14)}${percent(score)}% (${interval})  ${againstEach.join(' ')}`);
}
console.log(`Seat 0 scores ${percent(firstSeatPoints / played).trim()}% of ${played} games.`);
