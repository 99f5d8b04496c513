import { playerNamed, playerNames, type PlayerFactory } from '#worker/ai/player.ts';
import type { Game } from '#worker/core/game.ts';
import { HeaderReader } from '#worker/core/headers.ts';
import { aiFor } from '#worker/games/ai-registry.ts';
import { gameNamedIn } from '#worker/games/registry.ts';
import { UsageError } from './usage-error.ts';

export function gameNamed(id: string): Game {
  return gameNamedIn(HeaderReader.of({ Game: id }));
}

/** The built-in player of that name in the first of `games` that has one. Throws a UsageError if none has. */
export function builtInPlayer(name: string, ...games: readonly Game[]): PlayerFactory<unknown, unknown> {
  const ai = games.map(aiFor);
  const player = ai.map((each) => playerNamed(each, name.toLowerCase())).find(Boolean);
  if (player) return player;
  const names = new Set(ai.flatMap(playerNames));
  throw new UsageError(`There is no player “${name}”. Choose from ${[...names].join(', ')}.`);
}

/** The command of an `exec:` player, or null for any other name. */
export function commandOf(name: string): string | null {
  const command = /^exec:(.*)$/is.exec(name)?.[1].trim() ?? null;
  if (command === '') throw new UsageError('“exec:” needs a command, as in "exec:node bot.mjs".');
  return command;
}
