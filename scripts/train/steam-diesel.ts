import { complete } from '#worker/ai/budget.ts';
import { logistic } from '#worker/ai/calibration.ts';
import { Drafter } from '#worker/ai/planner/drafter.ts';
import { USUAL } from '#worker/ai/planner/model.ts';
import type { Action } from '#worker/core/game.ts';
import { newOpening } from '#worker/core/opening.ts';
import type { Random } from '#worker/core/random.ts';
import { BattleModel } from '#worker/games/steam-diesel/ai/battle-model.ts';
import { deploymentTurn } from '#worker/games/steam-diesel/ai/deployment.ts';
import { Evaluator, valueModel } from '#worker/games/steam-diesel/ai/evaluation.ts';
import { MEASURES, WEIGHTS } from '#worker/games/steam-diesel/ai/formula.ts';
import { positionOf } from '#worker/games/steam-diesel/ai/policy/position.ts';
import { chooseArmy, deployArmy } from '#worker/games/steam-diesel/ai/recruitment.ts';
import { ScriptedPolicy } from '#worker/games/steam-diesel/ai/script.ts';
import { steered } from '#worker/games/steam-diesel/ai/steering.ts';
import { lotsAction } from '#worker/games/steam-diesel/rules/actions.ts';
import { raiseArmy } from '#worker/games/steam-diesel/rules/armies.ts';
import { steamDiesel } from '#worker/games/steam-diesel/rules/index.ts';
import type { SizeId } from '#worker/games/steam-diesel/rules/map.ts';
import { STANDARD_RULES } from '#worker/games/steam-diesel/rules/ruleset.ts';
import type { State } from '#worker/games/steam-diesel/rules/state.ts';
import { UNIT_IDS } from '#worker/games/steam-diesel/rules/units.ts';
import { exampleOf, type Example, type Lesson } from './lessons.ts';
import { selfPlayRecipe, type Recipe } from './recipe.ts';
import { fitFormula, samplesOf } from './steam-diesel-formula.ts';

/**
 * The games on each size of map in a cycle, since a large one costs many small ones. A long game's turns are much
 * alike, so only one in `stride` is learnt from. It is odd, to take both sides in turn.
 */
const MAPS: readonly { size: SizeId; games: number; stride: number }[] = [
  { size: 'skirmish', games: 176, stride: 1 },
  { size: '36x64', games: 20, stride: 1 },
  { size: '36x128', games: 3, stride: 3 },
  { size: '72x128', games: 1, stride: 3 },
];
const CYCLE = MAPS.flatMap((map) => Array.from({ length: map.games }, () => map));
/** Times the map's usual budget. */
const BUDGETS = [0.6, 1, 1, 1, 1, 1, 1, 1.5];
/** On average. Making and surveying a map costs as much as playing on it. */
const GAMES_A_MAP = 6;
const FORMULA_GAMES = 1500;
/** A turn is the best of this many mutations, by the network alone. A real search would give too few games. */
const TRIES = 16;
/** The search also judges what careless turns lead to, so this part of the turns are one mutation, good or bad. */
const CARELESS_TURNS = 0.1;

/** One map, with what plays and judges on it. */
interface Ground {
  readonly policy: ScriptedPolicy;
  readonly evaluator: Evaluator;
}

const grounds = new Map<SizeId, Ground>();

function groundOf(size: SizeId, random: Random): Ground {
  const last = grounds.get(size);
  if (last && random.below(GAMES_A_MAP) > 0) return last;
  const budget = STANDARD_RULES.maps[size].budget * random.pick(BUDGETS);
  const { setup } = newOpening(steamDiesel, { Map: size, Budget: String(budget) }, random.seed());
  const policy = new ScriptedPolicy(setup);
  const ground = { policy, evaluator: new Evaluator(setup, policy.turn.distances) };
  grounds.set(size, ground);
  return ground;
}

/** Half are among the planner's choices. The rest are the script's, or of units drawn at random. */
function anyDeployment(state: State, { policy, evaluator }: Ground, random: Random): Action[] {
  if (random.below(2) === 0) {
    const turn = deploymentTurn(state, policy, evaluator, random);
    return turn.actionsOf({ strategy: random.pick(turn.strategies), orders: [] });
  }
  const wishes = Array.from({ length: 2 + random.below(6) }, () => random.pick(UNIT_IDS));
  return deployArmy(
    state,
    random.below(2) === 0 ? raiseArmy(wishes, state.setup) : chooseArmy(state, random),
  );
}

function anyBattle(ground: Ground, random: Random): State {
  const state = steamDiesel.createState(ground.policy.turn.state.setup);
  steamDiesel.apply(state, lotsAction(random.below(2)));
  while (state.phase === 'deployment')
    for (const action of anyDeployment(state, ground, random)) steamDiesel.apply(state, action);
  return state;
}

function playTurn(state: State, { policy, evaluator }: Ground, random: Random): void {
  const model = new BattleModel(policy, steered(evaluator, state), { mutatesBuilders: true });
  const root = positionOf(state);
  const drafter = new Drafter(model);
  const turn =
    random.fraction() < CARELESS_TURNS
      ? model.mutate(root, { strategy: USUAL, orders: [] }, random)
      : complete(drafter.bestTurn(root, USUAL, { width: 0, tries: TRIES }, random));
  drafter.play(root, turn);
}

function play(random: Random): Lesson {
  const { size, stride } = random.pick(CYCLE);
  const ground = groundOf(size, random);
  const { evaluator } = ground;
  const state = anyBattle(ground, random);
  const examples: Example[] = [];
  for (let turn = 0; state.phase !== 'over'; turn++) {
    if (turn % stride === 0) examples.push(exampleOf(valueModel, { state, distances: evaluator.distances }));
    playTurn(state, ground, random);
  }
  return { examples, score: evaluator.evaluate(state) };
}

const networkRecipe = selfPlayRecipe({
  network: valueModel.network,
  rules: [1],
  generations: [600, 1400, 2000, 3000, 4500],
  isCumulative: true,
  epochs: 6,
  link: logistic,
  lambda: 0.6,
  play,
});

/** The formula is fitted first, to the script's games, and the network then learns to correct it. */
export const steamDieselRecipe: Recipe = (random, scale, report) => {
  grounds.clear();
  const samples = Array.from({ length: Math.ceil(FORMULA_GAMES * scale) }, () => {
    const ground = groundOf(random.pick(CYCLE).size, random);
    return samplesOf(anyBattle(ground, random), ground.policy, random);
  });
  const formula = fitFormula(samples.flat());
  for (const [index, name] of MEASURES.entries()) WEIGHTS[name] = formula[index];
  report(`The formula’s weights: ${formula.join(', ')}.`);
  return { formula, ...networkRecipe(random, scale, report) };
};
