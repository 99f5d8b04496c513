import { playerNamed, playOut, type PlayerFactory } from '#worker/ai/player.ts';
import { Engines } from '#worker/ai/search/engines.ts';
import { scoreOf } from '#worker/core/game.ts';
import { Match } from '#worker/core/match.ts';
import { newOpening } from '#worker/core/opening.ts';
import { deriveSeed, Random } from '#worker/core/random.ts';
import { battlefieldAi } from '#worker/games/battlefield/ai/index.ts';
import { DEFAULT_BUDGET, formatArmy, type Army } from '#worker/games/battlefield/rules/army.ts';
import { SIDE_A, SIDES } from '#worker/games/battlefield/rules/field.ts';
import { battlefield } from '#worker/games/battlefield/rules/index.ts';
import { musterArmy, PRESETS } from '#worker/games/battlefield/rules/presets.ts';
import { STANDARD_RULESET } from '#worker/games/battlefield/rules/ruleset.ts';
import type { Setup } from '#worker/games/battlefield/rules/setup.ts';
import type { State } from '#worker/games/battlefield/rules/state.ts';
import { TROOP_IDS } from '#worker/games/battlefield/rules/troops.ts';
import { armyOfType, searchArmies } from './army-search.ts';
import { describeScore, percent } from './scores.ts';

type Player = PlayerFactory<Setup, State>;

const FINALISTS = 4;
const PRESET_ARMIES = PRESETS.map((preset) => musterArmy(STANDARD_RULESET, preset, DEFAULT_BUDGET));
/** The army that overruns (B24) were brought in against. */
const ONE_MAN_SQUADS: Army = [
  ...Array.from({ length: 3 }, () => ({ type: 'crossbowmen', men: 20 }) as const),
  { type: 'spearmen', men: 19 },
  ...Array.from({ length: 8 }, () => ({ type: 'clubmen', men: 1 }) as const),
];

const engines = new Engines();

function playerOf(name: string, ai = battlefieldAi): Player {
  const player = playerNamed(ai, name);
  if (!player) throw new Error(`Battlefield has no player “${name}”.`);
  return player;
}

/**
 * The script would be cheaper still, but ranks armies quite unlike any player who looks ahead. The search for a
 * defence is left out because it would take most of the time.
 */
const SCOUT = playerOf('minimax:100', {
  ...battlefieldAi,
  defenceRules: { ...battlefieldAi.defenceRules, applies: () => false },
});

/** By preset, the army's score from both seats. `player` leads both sides. */
function scoresOf(
  army: Army,
  player: Player,
  gamesASeat: number,
  random: Random,
  version = STANDARD_RULESET.version,
): number[] {
  return PRESET_ARMIES.map((preset) => {
    let points = 0;
    for (let game = 0; game < SIDES.length * gamesASeat; game++) {
      const seat = game % SIDES.length;
      const [first, second] = (seat === SIDE_A ? [army, preset] : [preset, army]).map(formatArmy);
      const headers = { Rules: String(version), 'Army-A': first, 'Army-B': second };
      const match = new Match(newOpening(battlefield, headers, random.seed()));
      playOut(
        match,
        SIDES.map(() => player(match.opening.setup, engines)),
        random,
      );
      if (!match.outcome) throw new Error('The game stopped without an outcome.');
      points += scoreOf(battlefield, match.outcome, seat);
    }
    return points / (SIDES.length * gamesASeat);
  });
}

const meanOf = (scores: number[]): number => scores.reduce((sum, score) => sum + score) / scores.length;

/** Searches with a cheap player, and prints what the best armies score in fresh games that `name` plays. */
export function findBestArmy(name: string, gamesASeat: number, seed: number): void {
  const player = playerOf(name);
  const [searching, confirming] = [0, 1].map((stage) => new Random(deriveSeed(seed, stage)));
  const founders = [
    ...PRESET_ARMIES,
    ...TROOP_IDS.map((type) => armyOfType(type, searching)),
    ONE_MAN_SQUADS,
  ];
  console.error('Searching…');
  const best = searchArmies(founders, (army) => meanOf(scoresOf(army, SCOUT, 1, searching)), searching);

  const games = SIDES.length * gamesASeat * PRESETS.length;
  const confirm = (army: Army, version: number): void => {
    const scores = scoresOf(army, player, gamesASeat, confirming, version);
    const score = describeScore(meanOf(scores), games);
    console.log(`Rules ${version} ${score}  ${scores.map(percent).join(' ')}  ${formatArmy(army)}`);
  };
  console.log(`${games} games each, against ${PRESETS.map((preset) => preset.name.en).join(', ')}:`);
  for (const army of best.slice(0, FINALISTS)) confirm(army, STANDARD_RULESET.version);
  console.log('One-man squads:');
  for (const index of battlefield.ruleTables.keys()) confirm(ONE_MAN_SQUADS, index + 1);
}
