import type { AiDefinition } from '#worker/ai/definition.ts';
import type { Game } from '#worker/core/game.ts';
import { battlefieldAi } from '#worker/games/battlefield/ai/index.ts';
import { leviathanAi } from '#worker/games/leviathan/ai/index.ts';
import { rocketStrikeAi } from '#worker/games/rocket-strike/ai/index.ts';
import { steamDieselAi } from '#worker/games/steam-diesel/ai/index.ts';

const definitions: readonly AiDefinition[] = [battlefieldAi, leviathanAi, steamDieselAi, rocketStrikeAi];

export function aiFor(game: Game): AiDefinition {
  const ai = definitions.find((candidate) => candidate.game === game);
  if (!ai) throw new Error(`No computer player is registered for ${game.id}.`);
  return ai;
}
