import type { Tactics } from '#worker/ai/definition.ts';
import type { Game } from '#worker/core/game.ts';
import { battlefieldTactics } from '#worker/games/battlefield/ai/index.ts';
import { leviathanTactics } from '#worker/games/leviathan/ai/index.ts';
import { rocketStrikeTactics } from '#worker/games/rocket-strike/ai/index.ts';
import { steamDieselTactics } from '#worker/games/steam-diesel/ai/index.ts';

const allTactics: readonly Tactics[] = [
  battlefieldTactics,
  leviathanTactics,
  steamDieselTactics,
  rocketStrikeTactics,
];

export function tacticsFor(game: Game): Tactics {
  const tactics = allTactics.find((candidate) => candidate.game === game);
  if (!tactics) throw new Error(`No computer player is registered for ${game.id}.`);
  return tactics;
}
