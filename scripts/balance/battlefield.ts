import { Engines } from '#worker/ai/search/engines.ts';
import { playArenaGame } from '#worker/cli/arena-game.ts';
import { DEFAULT_BUDGET, formatArmy, mostMenOf, type Army } from '#worker/games/battlefield/rules/army.ts';
import { musterArmy, PRESETS } from '#worker/games/battlefield/rules/presets.ts';
import { STANDARD_RULESET, troopsOf } from '#worker/games/battlefield/rules/ruleset.ts';
import type { Troop } from '#worker/games/battlefield/rules/troops.ts';
import type { League } from './league.ts';

/** In the biggest squads allowed, which is how one type fights best. */
function oneType({ id, cost }: Troop): Army {
  const army = [];
  for (let left = Math.floor(DEFAULT_BUDGET / cost); left > 0; left -= mostMenOf(STANDARD_RULESET, id)) {
    army.push({ type: id, men: Math.min(left, mostMenOf(STANDARD_RULESET, id)) });
  }
  return army;
}

const ARMIES: readonly (readonly [name: string, roster: string])[] = [
  ...troopsOf(STANDARD_RULESET).map((troop) => [troop.id, formatArmy(oneType(troop))] as const),
  ...PRESETS.map(
    (preset) => [preset.name.en, formatArmy(musterArmy(STANDARD_RULESET, preset, DEFAULT_BUDGET))] as const,
  ),
  [
    'with reserves',
    'swordsmen 16, spearmen 25, archers 20, clubmen 5, clubmen 5, clubmen 5, clubmen 5, clubmen 5, riders 2, riders 2',
  ],
];

const engines = new Engines();

export const battlefieldLeague: League = {
  names: ARMIES.map(([name]) => name),
  async play(first, second, player, seed) {
    const headers = { 'Army-A': ARMIES[first][1], 'Army-B': ARMIES[second][1] };
    const pairing = { game: 'battlefield', players: [player, player], seed, headers };
    return (await playArenaGame(pairing, 0, engines)).score;
  },
};
