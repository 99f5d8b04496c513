import { battlefield } from './battlefield/index.ts';
import type { HeaderReader } from './headers.ts';
import { leviathan } from './leviathan/index.ts';
import { rocketStrike } from './rocket-strike/index.ts';
import type { Game } from './rules.ts';
import { steamDiesel } from './steam-diesel/index.ts';

export const games: readonly Game[] = [battlefield, leviathan, steamDiesel, rocketStrike];

/** The game of the `Game` header. Throws a RecordError if there is no such game. */
export function gameNamedIn(headers: HeaderReader): Game {
  const ids = games.map((game) => game.id);
  return games[ids.indexOf(headers.choice('Game', ids))];
}
