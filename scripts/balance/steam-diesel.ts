import { builtInPlayer } from '../../src-worker/cli/names.ts';
import { playOut } from '../../src-worker/players/player.ts';
import { deployArmy } from '../../src-worker/players/steam-diesel/recruitment.ts';
import type { Script } from '../../src-worker/players/tactics.ts';
import { Match } from '../../src-worker/rules/match.ts';
import { newOpening } from '../../src-worker/rules/opening.ts';
import { Random } from '../../src-worker/rules/random.ts';
import { scoreOf } from '../../src-worker/rules/rules.ts';
import { PRESET_IDS, presetArmy, raiseArmy } from '../../src-worker/rules/steam-diesel/armies.ts';
import { steamDiesel } from '../../src-worker/rules/steam-diesel/index.ts';
import type { Setup } from '../../src-worker/rules/steam-diesel/setup.ts';
import type { State } from '../../src-worker/rules/steam-diesel/state.ts';
import type { UnitType } from '../../src-worker/rules/steam-diesel/units.ts';
import { Engines } from '../../src-worker/search/engines.ts';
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
