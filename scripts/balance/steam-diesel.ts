import type { Script } from '#worker/ai/definition.ts';
import { playOut } from '#worker/ai/player.ts';
import { Engines } from '#worker/ai/search/engines.ts';
import { builtInPlayer } from '#worker/cli/names.ts';
import { scoreOf } from '#worker/core/game.ts';
import { Match } from '#worker/core/match.ts';
import { newOpening } from '#worker/core/opening.ts';
import { Random } from '#worker/core/random.ts';
import { deployArmy } from '#worker/games/steam-diesel/ai/recruitment.ts';
import { PRESET_IDS, presetArmy, raiseArmy } from '#worker/games/steam-diesel/rules/armies.ts';
import { steamDiesel } from '#worker/games/steam-diesel/rules/index.ts';
import type { Setup } from '#worker/games/steam-diesel/rules/setup.ts';
import type { State } from '#worker/games/steam-diesel/rules/state.ts';
import type { UnitType } from '#worker/games/steam-diesel/rules/units.ts';
import type { League } from './league.ts';

type Entry = readonly [name: string, raise: (setup: Setup) => UnitType[]];

const ARMIES: readonly Entry[] = [
  ...(['car', 'light', 'medium', 'heavy'] as const).map((model): Entry => [
    model,
    (setup) => raiseArmy([`diesel-${model}`, `steam-${model}`], setup),
  ]),
  ...PRESET_IDS.map((preset): Entry => [preset, (setup) => presetArmy(preset, setup)]),
];

const engines = new Engines();

export const steamDieselLeague: League = {
  names: ARMIES.map(([name]) => name),
  play(first, second, player, seed) {
    const match = new Match(newOpening(steamDiesel, {}, seed));
    const { setup } = match.opening;
    const players = [first, second].map((army): Script<State> => {
      const lead = builtInPlayer(player, steamDiesel)(setup, engines);
      return (view, random) =>
        view.phase === 'deployment' ? deployArmy(view, ARMIES[army][1](setup)) : lead(view, random);
    });
    playOut(match, players, new Random(seed));
    if (!match.outcome) throw new Error('The game stopped without an outcome.');
    return scoreOf(steamDiesel, match.outcome, 0);
  },
};
