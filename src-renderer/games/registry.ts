import type { Game } from '../../src-worker/rules/rules.ts';
import type { Front } from '../play/front.ts';
import { battlefieldFront } from './battlefield/index.ts';
import { leviathanFront } from './leviathan/index.ts';
import { rocketStrikeFront } from './rocket-strike/index.ts';
import { steamDieselFront } from './steam-diesel/index.ts';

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
