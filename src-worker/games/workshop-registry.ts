import type { Game } from '#worker/core/game.ts';
import { workshop as battlefield } from '#worker/games/battlefield/workshop/index.ts';
import { workshop as leviathan } from '#worker/games/leviathan/workshop/index.ts';
import { workshop as rocketStrike } from '#worker/games/rocket-strike/workshop/index.ts';
import { workshop as steamDiesel } from '#worker/games/steam-diesel/workshop/index.ts';
import type { WorkshopRules } from '#worker/workshop/definition.ts';

export const workshops: readonly WorkshopRules[] = [battlefield, leviathan, steamDiesel, rocketStrike];

export function workshopFor(game: Game): WorkshopRules {
  const workshop = workshops.find(({ campaign }) => campaign.game === game);
  if (!workshop) throw new Error(`No workshop is registered for ${game.id}.`);
  return workshop;
}
