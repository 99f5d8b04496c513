import { tutorial as battlefield } from '../../src-renderer/games/battlefield/tutorial.ts';
import { tutorial as leviathan } from '../../src-renderer/games/leviathan/tutorial.ts';
import { tutorial as rocketStrike } from '../../src-renderer/games/rocket-strike/tutorial.ts';
import { tutorial as steamDiesel } from '../../src-renderer/games/steam-diesel/tutorial.ts';
import type { Tutorial } from '../../src-renderer/tutorial/tutorial.ts';
import { Match } from '../../src-worker/rules/match.ts';
import { newOpening } from '../../src-worker/rules/opening.ts';
import { games } from '../../src-worker/rules/registry.ts';

export const tutorials: Record<string, Tutorial> = {
  battlefield,
  leviathan,
  'steam-diesel': steamDiesel,
  'rocket-strike': rocketStrike,
};

export function matchAfterPrelude(id: string) {
  const { headers, prelude } = tutorials[id];
  const match = new Match(
    newOpening(
      games.find((game) => game.id === id)!,
      headers,
      1,
    ),
  );
  for (const line of prelude) match.playText(line);
  return match;
}
