import type { Game } from '../rules/rules.ts';
import { battlefieldTactics } from './battlefield/index.ts';
import { leviathanTactics } from './leviathan/index.ts';
import { rocketStrikeTactics } from './rocket-strike/index.ts';
import { steamDieselTactics } from './steam-diesel/index.ts';
import type { Tactics } from './tactics.ts';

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
