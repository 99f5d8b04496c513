import type { Game } from '#worker/core/game.ts';
import type { HeaderReader } from '#worker/core/headers.ts';
import type { Phrase } from '#worker/core/phrase.ts';
import { foldSpelling } from '#worker/core/spelling.ts';
import { battlefield } from '#worker/games/battlefield/rules/index.ts';
import { leviathan } from '#worker/games/leviathan/rules/index.ts';
import { rocketStrike } from '#worker/games/rocket-strike/rules/index.ts';
import { steamDiesel } from '#worker/games/steam-diesel/rules/index.ts';

const NAMES = new Map<Game, Phrase>([
  [battlefield, { en: 'Battlefield', ru: 'Поле боя' }],
  [leviathan, { en: 'Leviathan', ru: 'Левиафан' }],
  [steamDiesel, { en: 'Steam and Diesel', ru: 'Пар и дизель' }],
  [rocketStrike, { en: 'Rocket Strike', ru: 'Ракетный удар' }],
]);

export const games: readonly Game[] = [...NAMES.keys()];

const foldName = (name: string): string =>
  foldSpelling(name)
    .replace('&', 'and')
    .replace(/[ _."'«»“”„-]+/g, '');

const GAMES_BY_NAME = new Map(
  [...NAMES].flatMap(([game, { en, ru }]) =>
    [game.id, en, ru].map((name) => [foldName(name), game] as const),
  ),
);

/** The game that has this id, or is shown under this name in either language. */
export function gameCalled(name: string): Game | undefined {
  return GAMES_BY_NAME.get(foldName(name));
}

/** The game of the `Game` header. Throws a RecordError if there is no such game. */
export function gameNamedIn(headers: HeaderReader): Game {
  const ids = games.map((game) => game.id);
  return gameCalled(headers.value('Game')) ?? games[ids.indexOf(headers.choice('Game', ids))];
}
