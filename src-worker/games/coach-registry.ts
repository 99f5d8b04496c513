import type { CoachDefinition } from '#worker/coach/definition.ts';
import type { Game } from '#worker/core/game.ts';
import { battlefieldCoach } from '#worker/games/battlefield/coach/index.ts';
import { leviathanCoach } from '#worker/games/leviathan/coach/index.ts';
import { rocketStrikeCoach } from '#worker/games/rocket-strike/coach/index.ts';
import { steamDieselCoach } from '#worker/games/steam-diesel/coach/index.ts';

const definitions: readonly CoachDefinition[] = [
  battlefieldCoach,
  leviathanCoach,
  steamDieselCoach,
  rocketStrikeCoach,
];

export function coachFor(game: Game): CoachDefinition {
  const coach = definitions.find(({ ai }) => ai.game === game);
  if (!coach) throw new Error(`No coach is registered for ${game.id}.`);
  return coach;
}
