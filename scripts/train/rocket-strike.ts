import { complete } from '#worker/ai/budget.ts';
import { Drafter } from '#worker/ai/planner/drafter.ts';
import { USUAL } from '#worker/ai/planner/model.ts';
import { newOpening } from '#worker/core/opening.ts';
import type { Random } from '#worker/core/random.ts';
import { ForecastModel } from '#worker/games/rocket-strike/ai/forecast-model.ts';
import { Forecast } from '#worker/games/rocket-strike/ai/forecast.ts';
import { SHELLS_A_UNIT, ShotsToCome, valueModel } from '#worker/games/rocket-strike/ai/shots-to-come.ts';
import { rocketStrike } from '#worker/games/rocket-strike/rules/index.ts';
import { BLUE, pointsOf, RED, SIDES } from '#worker/games/rocket-strike/rules/range/range.ts';
import { startMatch } from '#worker/games/rocket-strike/rules/turns.ts';
import { exampleOf, type Example, type Lesson } from './lessons.ts';
import { selfPlayRecipe } from './recipe.ts';

/** The search also judges what poor orders lead to, so this part of the turns have one drawn at random. */
const MUTATED_TURNS = 0.15;
const POINTS_A_SHELL = 2.3;
/** Self-play is for the lead in shells alone. So many of them span the planner's scores, from 0 to 1. */
const SHELLS_A_SCORE = 1000;

const { setup } = newOpening(rocketStrike, {}, 1);
const toCome = new ShotsToCome();

/** Red's, so far. */
function leadOf({ state, redShells, blueShells }: Forecast): number {
  return redShells - blueShells + (pointsOf(state.range, RED) - pointsOf(state.range, BLUE)) / POINTS_A_SHELL;
}

const model = new ForecastModel(setup, (forecast) => {
  const { red, blue } = toCome.estimate(forecast.state, true);
  return 0.5 + (leadOf(forecast) + red - blue) / SHELLS_A_SCORE;
});
const drafter = new Drafter(model);
const world = model.createPosition();

/** Without what duels and random orders gave, which leaves a quarter of the variance. */
const earnedLead = (match: Forecast): number => (leadOf(match) - match.luck * SHELLS_A_SCORE) / SHELLS_A_UNIT;

function playTurn(match: Forecast, random: Random): void {
  match.reachChoice();
  model.imagine(match, random, world);
  const [best] = complete(drafter.beam(world, USUAL, 1));
  const played =
    random.fraction() < MUTATED_TURNS ? drafter.tryOut(world, model.mutate(world, best, random)) : best;
  match.luck += (match.state.side === RED ? 1 : -1) * (played.promise - best.promise);
  drafter.play(match, played);
}

function play(random: Random): Lesson {
  const match = new Forecast(setup);
  const { state } = match;
  match.seed = random.seed();
  startMatch(state, random.pick(SIDES));
  const examples: Example[] = [];
  for (playTurn(match, random); state.phase !== 'over'; playTurn(match, random))
    examples.push(exampleOf(valueModel, toCome.read(state), earnedLead(match)));
  return { examples, score: earnedLead(match) };
}

export const rocketStrikeRecipe = selfPlayRecipe({
  network: valueModel.network,
  rules: [1],
  generations: [500, 1000, 2000, 3000, 4000, 4000, 4000, 5000, 5000],
  epochs: 3,
  isCumulative: true,
  link: (lead) => lead,
  lambda: 0.3,
  play,
});
