import { logistic } from '#worker/ai/calibration.ts';
import { planTurn } from '#worker/ai/planning.ts';
import { Engines } from '#worker/ai/search/engines.ts';
import { NOBODY } from '#worker/core/game.ts';
import { newOpening } from '#worker/core/opening.ts';
import type { Random } from '#worker/core/random.ts';
import { estimateOf } from '#worker/games/battlefield/ai/estimate.ts';
import { Features, SHAPE } from '#worker/games/battlefield/ai/features.ts';
import { battlefieldAi } from '#worker/games/battlefield/ai/index.ts';
import { ScriptedPolicy } from '#worker/games/battlefield/ai/script.ts';
import { STANCES } from '#worker/games/battlefield/ai/stances.ts';
import { costOf, formatArmy, mostMenOf, type TroopCount } from '#worker/games/battlefield/rules/army.ts';
import { SIDE_A } from '#worker/games/battlefield/rules/field.ts';
import { battlefield } from '#worker/games/battlefield/rules/index.ts';
import { STANDARD_RULESET, troopNamed } from '#worker/games/battlefield/rules/ruleset.ts';
import { ARMY_HEADERS, type Setup } from '#worker/games/battlefield/rules/setup.ts';
import { actorOf, isPlacing } from '#worker/games/battlefield/rules/state.ts';
import { TROOP_IDS } from '#worker/games/battlefield/rules/troops.ts';
import type { Course } from './course.ts';
import { exampleOf, type Example, type Lesson } from './lessons.ts';

const BUDGETS = [150, 250, 400, 400, 400, 400, 400, 400, 600, 900];
/** The search judges positions that scripted halves lead to, so some halves here are scripted too. */
const SCRIPTED_HALVES = 0.12;
const SEARCH = { engine: 'minimax', nodes: 400 } as const;

const features = new Features();
const engines = new Engines();
const policy = new ScriptedPolicy();

function randomArmy(budget: number, random: Random): string {
  const types = Array.from({ length: 1 + random.below(8) }, () => random.pick(TROOP_IDS));
  const leastSize = random.pick([0.3, 0.7, 1]);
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

/** Half of the armies are presets. */
function randomSetup(random: Random): Setup {
  const budget = random.pick(BUDGETS);
  const armies = ARMY_HEADERS.filter(() => random.below(2) === 0).map((key) => [
    key,
    randomArmy(budget, random),
  ]);
  const options = { Budget: String(budget), Ambush: random.below(4) === 0 ? 'on' : 'off' };
  return newOpening(battlefield, { ...options, ...Object.fromEntries(armies) }, random.seed()).setup;
}

function play(random: Random): Lesson {
  const setup = randomSetup(random);
  const bot = battlefieldAi.createBot(setup);
  const state = battlefield.createState(setup);
  const examples: Example[] = [];
  while (actorOf(state) !== NOBODY) {
    if (!isPlacing(state)) {
      const sign = actorOf(state) === SIDE_A ? 1 : -1;
      const estimate = estimateOf(state);
      examples.push(exampleOf(features.describe(state, sign * estimate), estimate, sign));
    }
    if (!isPlacing(state) && random.fraction() < SCRIPTED_HALVES) {
      policy.finishHalf(state, random.pick(STANCES));
    } else {
      const { actions } = planTurn(bot, state.slice(), SEARCH, random, engines);
      for (const action of actions) battlefield.apply(state, action);
    }
  }
  return { examples, score: bot.evaluate(state) };
}

export const battlefieldCourse: Course = { shape: SHAPE, link: logistic, lambda: 0.6, play };
