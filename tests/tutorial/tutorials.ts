import { Match } from '#worker/core/match.ts';
import { newOpening } from '#worker/core/opening.ts';
import { games } from '#worker/games/registry.ts';
import { tutorial as battlefield } from '#renderer/games/battlefield/input/tutorial.ts';
import { tutorial as leviathan } from '#renderer/games/leviathan/input/tutorial.ts';
import { tutorial as rocketStrike } from '#renderer/games/rocket-strike/input/tutorial.ts';
import { tutorial as steamDiesel } from '#renderer/games/steam-diesel/input/tutorial.ts';
import type { Tutorial } from '#renderer/tutorial/tutorial.ts';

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
