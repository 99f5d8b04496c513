import { Commander } from '../../src-worker/players/steam-diesel/commander.ts';
import { estimateOf } from '../../src-worker/players/steam-diesel/estimate.ts';
import { evaluate } from '../../src-worker/players/steam-diesel/evaluation.ts';
import { Features, SHAPE } from '../../src-worker/players/steam-diesel/features.ts';
import { Improviser } from '../../src-worker/players/steam-diesel/improviser.ts';
import { chooseArmy, deployArmy } from '../../src-worker/players/steam-diesel/recruitment.ts';
import { newOpening } from '../../src-worker/rules/opening.ts';
import type { Random } from '../../src-worker/rules/random.ts';
import { lotsAction } from '../../src-worker/rules/steam-diesel/action.ts';
import { raiseArmy } from '../../src-worker/rules/steam-diesel/armies.ts';
import { steamDiesel } from '../../src-worker/rules/steam-diesel/index.ts';
import { WEST } from '../../src-worker/rules/steam-diesel/map.ts';
import type { Setup } from '../../src-worker/rules/steam-diesel/setup.ts';
import type { State } from '../../src-worker/rules/steam-diesel/state.ts';
import { UNIT_TYPES } from '../../src-worker/rules/steam-diesel/units.ts';
import { logistic } from '../../src-worker/players/calibration.ts';
import type { Course } from './course.ts';
import { exampleOf, type Example, type Lesson } from './lessons.ts';

const BUDGETS = [60, 100, 100, 100, 100, 100, 100, 150];
/** A turn is the best of this many tries, by the network. A real search would give too few games. */
const TRIES = 16;
/** The search also judges what careless turns lead to, so this part of the turns take a single try. */
const CARELESS_TURNS = 0.1;
/** On average. Making and surveying a map costs as much as playing on it. */
const GAMES_A_MAP = 8;

const features = new Features();

let ground: { setup: Setup; commander: Commander } | undefined;

function nextGround(random: Random): { setup: Setup; commander: Commander } {
  if (ground && random.below(GAMES_A_MAP) > 0) return ground;
  const { setup } = newOpening(steamDiesel, { Budget: String(random.pick(BUDGETS)) }, random.seed());
  return (ground = { setup, commander: new Commander(setup) });
}

function randomStart(setup: Setup, random: Random): State {
  const state = steamDiesel.createState(setup);
  steamDiesel.apply(state, lotsAction(random.below(2)));
  while (state.phase === 'deployment') {
    const wishes = Array.from({ length: 2 + random.below(6) }, () => random.pick(UNIT_TYPES).id);
    const army = random.below(3) === 0 ? raiseArmy(wishes, setup) : chooseArmy(state, random);
    for (const action of deployArmy(state, army)) steamDiesel.apply(state, action);
  }
  return state;
}

function play(random: Random): Lesson {
  const { setup, commander } = nextGround(random);
  const state = randomStart(setup, random);
  const { atlas } = commander.turn;
  const improviser = new Improviser(setup, commander);
  const examples: Example[] = [];
  while (state.phase !== 'over') {
    const sign = state.actor === WEST ? 1 : -1;
    const estimate = estimateOf(state, atlas);
    examples.push(exampleOf(features.describe(state, atlas, sign * estimate), estimate, sign));
    improviser.playTurn(state, random.fraction() < CARELESS_TURNS ? 1 : TRIES, random);
  }
  return { examples, score: evaluate(state, atlas) };
}

export const steamDieselCourse: Course = { shape: SHAPE, link: logistic, lambda: 0.6, play };
