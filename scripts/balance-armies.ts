// Battlefield: searches for the army that does best against the presets. Steam and Diesel: plays a league of armies.
// Usage: npx node scripts/balance-armies.ts GAME PLAYER GAMES_A_SEAT SEED
import { findBestArmy } from './balance/battlefield.ts';
import { playLeague } from './balance/league.ts';
import { steamDieselLeague } from './balance/steam-diesel.ts';

const [game, player, ...rest] = process.argv.slice(2);
const [gamesASeat, seed] = rest.map(Number);
if (!(Number.isInteger(gamesASeat) && gamesASeat > 0 && Number.isInteger(seed)))
  throw new Error('Give a game, a player, the games from each seat, and a seed.');

if (game === 'battlefield') findBestArmy(player, gamesASeat, seed);
else if (game === 'steam-diesel') playLeague(steamDieselLeague, player, gamesASeat, seed);
else throw new Error('Choose a game with armies: battlefield or steam-diesel.');
