import type { Game } from '#worker/core/game.ts';
import { battlefieldUi } from '#renderer/games/battlefield/index.ts';
import { leviathanUi } from '#renderer/games/leviathan/index.ts';
import { rocketStrikeUi } from '#renderer/games/rocket-strike/index.ts';
import { steamDieselUi } from '#renderer/games/steam-diesel/index.ts';
import type { GameUi } from '#renderer/play/game-ui.ts';

export const gameUis: readonly GameUi[] = [battlefieldUi, leviathanUi, steamDieselUi, rocketStrikeUi];

export function uiOf(gameId: string): GameUi | undefined {
  return gameUis.find((ui) => ui.game.id === gameId);
}

export function uiFor(game: Game): GameUi {
  const ui = uiOf(game.id);
  if (!ui) throw new Error(`No screen is registered for ${game.id}.`);
  return ui;
}
