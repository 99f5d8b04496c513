import { playerNamed, playOut } from '#worker/ai/player.ts';
import { Engines } from '#worker/ai/search/engines.ts';
import { HeaderReader, type Headers } from '#worker/core/headers.ts';
import { Match } from '#worker/core/match.ts';
import { newOpening } from '#worker/core/opening.ts';
import { Random } from '#worker/core/random.ts';
import { aiFor } from '#worker/games/ai-registry.ts';
import { gameNamedIn } from '#worker/games/registry.ts';

export const GAME_IDS = ['battlefield', 'leviathan', 'steam-diesel', 'rocket-strike'];

export const SKIRMISH = `Game: battlefield
Rules: 1
Army-A: clubmen 10, archers 12
Army-B: spearmen 10, riders 5
Seed: 7

place 1 33
end
place 1 36
end
move 33 34
`;

export const COLONY = `Game: leviathan
Rules: 1
Size: 9
Seed: 7

base e5
build generator e4
run e4
`;

const engines = new Engines();

function newMatch(gameId: string, seed: number, headers: Headers = {}) {
  return new Match(newOpening(gameNamedIn(HeaderReader.of({ Game: gameId })), headers, seed));
}

function playerOf(match: Match, name: string) {
  return playerNamed(aiFor(match.game), name)!(match.opening.setup, engines);
}

/** A whole game between scripts. */
export function scriptedMatch(gameId: string, seed: number, headers: Headers = {}) {
  const match = newMatch(gameId, seed, headers);
  playOut(match, [playerOf(match, 'script'), playerOf(match, 'script')], new Random(seed));
  return match;
}

export function linesOf(match: Match) {
  return match.log.map((entry) => entry.text);
}
