import type { Game } from '#worker/core/game.ts';
import { battlefieldFront } from '#renderer/games/battlefield/index.ts';
import { leviathanFront } from '#renderer/games/leviathan/index.ts';
import { rocketStrikeFront } from '#renderer/games/rocket-strike/index.ts';
import { steamDieselFront } from '#renderer/games/steam-diesel/index.ts';
import type { Front } from '#renderer/play/game-ui.ts';

export const fronts: readonly Front[] = [
  battlefieldFront,
  leviathanFront,
  steamDieselFront,
  rocketStrikeFront,
];

export function frontOf(gameId: string): Front | undefined {
  return fronts.find((front) => front.game.id === gameId);
}

export function frontFor(game: Game): Front {
  const front = frontOf(game.id);
  if (!front) throw new Error(`No screen is registered for ${game.id}.`);
  return front;
}
