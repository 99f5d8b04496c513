import { complete } from '#worker/ai/budget.ts';
import { logistic } from '#worker/ai/calibration.ts';
import { byPromise, Drafter } from '#worker/ai/planner/drafter.ts';
import { newOpening } from '#worker/core/opening.ts';
import { NOBODY } from '#worker/core/game.ts';
import type { Random } from '#worker/core/random.ts';
import { evaluatorOf, valueModel } from '#worker/games/battlefield/ai/evaluation.ts';
import { formUp, LINES, USUAL_LOOSENESS } from '#worker/games/battlefield/ai/formation.ts';
import { HalfModel } from '#worker/games/battlefield/ai/half-model.ts';
import { EXPECTED_STANCES } from '#worker/games/battlefield/ai/stances.ts';
import { costOf, formatArmy, mostMenOf, type TroopCount } from '#worker/games/battlefield/rules/army.ts';
import { battlefield } from '#worker/games/battlefield/rules/index.ts';
import { STANDARD_RULESET, troopNamed } from '#worker/games/battlefield/rules/ruleset.ts';
import { ARMY_HEADERS, type Setup } from '#worker/games/battlefield/rules/setup.ts';
import { actorOf, isPlacing } from '#worker/games/battlefield/rules/state.ts';
import { TROOP_IDS } from '#worker/games/battlefield/rules/troops.ts';
import { exampleOf, type Example, type Lesson } from './lessons.ts';
import { selfPlayRecipe } from './recipe.ts';

const VERSIONS = [1, 2];
const BUDGETS = [150, 250, 400, 400, 400, 400, 400, 400, 600, 900];
/** The search judges positions that scripted halves lead to, so some halves here are scripted too. */
const SCRIPTED_HALVES = 0.12;
/** A half starts from the best of this many stances, and is the best of this many mutations, by the network alone. */
const STANCES_TRIED = 4;
const TRIES = 60;

function randomArmy(budget: number, random: Random): string {
  const types = Array.from({ length: 1 + random.below(8) }, () => random.pick(TROOP_IDS));
  const leastSize = random.pick([0, 0.3, 0.7, 0.7, 1, 1]);
  const army: TroopCount[] = [];
  while (army.length < STANDARD_RULESET.numbers['army.squads']) {
    const type = random.pick(types);
    const wanted = Math.ceil(
      mostMenOf(STANDARD_RULESET, type) * (leastSize + (1 - leastSize) * random.fraction()),
    );
    const men = Math.min(
      wanted,
      Math.floor((budget - costOf(STANDARD_RULESET, army)) / troopNamed(STANDARD_RULESET, type).cost),
    );
    if (men === 0) break;
    army.push({ type, men });
  }
  return formatArmy(army);
}

function randomSetup(random: Random): Setup {
  const budget = random.pick(BUDGETS);
  const armies = ARMY_HEADERS.map((key) => [key, randomArmy(budget, random)]);
  const options = {
    Budget: String(budget),
    Ambush: random.below(4) === 0 ? 'on' : 'off',
    Rules: String(random.pick(VERSIONS)),
  };
  return newOpening(battlefield, { ...options, ...Object.fromEntries(armies) }, random.seed()).setup;
}

function play(random: Random): Lesson {
  const setup = randomSetup(random);
  const evaluate = evaluatorOf(setup);
  const state = battlefield.createState(setup);
  const drafter = new Drafter(new HalfModel(state, evaluate));
  const anyStance = (): { strategy: number; orders: [] } => ({
    strategy: random.below(EXPECTED_STANCES),
    orders: [],
  });
  const examples: Example[] = [];
  while (isPlacing(state)) formUp(state, random, 2 * USUAL_LOOSENESS, random.pick(LINES));
  while (actorOf(state) !== NOBODY) {
    examples.push(exampleOf(valueModel, state));
    if (random.fraction() < SCRIPTED_HALVES) {
      drafter.play(state, anyStance());
      continue;
    }
    const [first] = Array.from({ length: STANCES_TRIED }, () => drafter.tryOut(state, anyStance())).sort(
      byPromise,
    );
    const [found = first] = complete(drafter.climb(state, first, TRIES, random));
    drafter.play(state, found.promise > first.promise ? found : first);
  }
  return { examples, score: evaluate(state) };
}

export const battlefieldRecipe = selfPlayRecipe({
  network: valueModel.network,
  rules: VERSIONS,
  link: logistic,
  lambda: 0.6,
  generations: [2000, 4000, 8000, 16_000],
  epochs: 8,
  play,
});
