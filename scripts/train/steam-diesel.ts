import { logistic } from '#worker/ai/calibration.ts';
import { newOpening } from '#worker/core/opening.ts';
import type { Random } from '#worker/core/random.ts';
import { evaluate } from '#worker/games/steam-diesel/ai/evaluation.ts';
import { valueModel } from '#worker/games/steam-diesel/ai/evaluation.ts';
import { estimateOf } from '#worker/games/steam-diesel/ai/formula.ts';
import { GreedyPolicy } from '#worker/games/steam-diesel/ai/greedy-policy.ts';
import { chooseArmy, deployArmy } from '#worker/games/steam-diesel/ai/recruitment.ts';
import { ScriptedPolicy } from '#worker/games/steam-diesel/ai/script.ts';
import { lotsAction } from '#worker/games/steam-diesel/rules/actions.ts';
import { raiseArmy } from '#worker/games/steam-diesel/rules/armies.ts';
import { steamDiesel } from '#worker/games/steam-diesel/rules/index.ts';
import { WEST } from '#worker/games/steam-diesel/rules/map.ts';
import type { Setup } from '#worker/games/steam-diesel/rules/setup.ts';
import type { State } from '#worker/games/steam-diesel/rules/state.ts';
import { UNIT_IDS } from '#worker/games/steam-diesel/rules/units.ts';
import { selfPlayRecipe } from './recipe.ts';
import { exampleOf, type Example, type Lesson } from './lessons.ts';

const BUDGETS = [60, 100, 100, 100, 100, 100, 100, 150];
/** A turn is the best of this many tries, by the network. A real search would give too few games. */
const TRIES = 16;
/** The search also judges what careless turns lead to, so this part of the turns take a single try. */
const CARELESS_TURNS = 0.1;
/** On average. Making and surveying a map costs as much as playing on it. */
const GAMES_A_MAP = 8;

let ground: { setup: Setup; policy: ScriptedPolicy } | undefined;

function nextGround(random: Random): { setup: Setup; policy: ScriptedPolicy } {
  if (ground && random.below(GAMES_A_MAP) > 0) return ground;
  const { setup } = newOpening(steamDiesel, { Budget: String(random.pick(BUDGETS)) }, random.seed());
  return (ground = { setup, policy: new ScriptedPolicy(setup) });
}

function randomStart(setup: Setup, random: Random): State {
  const state = steamDiesel.createState(setup);
  steamDiesel.apply(state, lotsAction(random.below(2)));
  while (state.phase === 'deployment') {
    const wishes = Array.from({ length: 2 + random.below(6) }, () => random.pick(UNIT_IDS));
    const army = random.below(3) === 0 ? raiseArmy(wishes, setup) : chooseArmy(state, random);
    for (const action of deployArmy(state, army)) steamDiesel.apply(state, action);
  }
  return state;
}

function play(random: Random): Lesson {
  const { setup, policy } = nextGround(random);
  const state = randomStart(setup, random);
  const { distances } = policy.turn;
  const greedyPolicy = new GreedyPolicy(setup, policy);
  const examples: Example[] = [];
  while (state.phase !== 'over') {
    const sign = state.actor === WEST ? 1 : -1;
    const estimate = estimateOf(state, distances);
    examples.push(exampleOf(valueModel, { state, distances }));
    greedyPolicy.playTurn(state, random.fraction() < CARELESS_TURNS ? 1 : TRIES, random);
  }
  return { examples, score: evaluate(state, distances) };
}

export const steamDieselRecipe = selfPlayRecipe({
  network: valueModel.network,
  rules: [1],
  generations: [2000, 4000, 12_000],
  epochs: 6,
  link: logistic,
  lambda: 0.6,
  play,
});
