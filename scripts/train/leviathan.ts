import { newOpening } from '#worker/core/opening.ts';
import type { Headers } from '#worker/core/headers.ts';
import type { Random } from '#worker/core/random.ts';
import { energyAtMost } from '#worker/games/leviathan/ai/features.ts';
import { rollDice, ScriptedPolicy } from '#worker/games/leviathan/ai/script.ts';
import { AIMS, weightsFrom, type Aim } from '#worker/games/leviathan/ai/weights.ts';
import { isWon } from '#worker/games/leviathan/rules/goals.ts';
import { gridOf } from '#worker/games/leviathan/rules/grid.ts';
import { leviathan } from '#worker/games/leviathan/rules/index.ts';
import { cloneState, copyState, type State } from '#worker/games/leviathan/rules/state.ts';
import { evolve, type Spread } from './evolve.ts';
import type { Recipe } from './recipe.ts';

const INPUTS: string[] = [];
weightsFrom((input) => INPUTS.push(input));
/** Terms that multiply a large count take smaller steps. */
const STEPS = INPUTS.map((input) => (/per(Income|Material|Threat|Energy|Wait|Cell)/i.test(input) ? 0.2 : 1));

/** Each candidate of a generation plays the same games: this many set-ups, each with this many samples of the dice. */
const SETUPS = 3;
const SAMPLES = 2;
/** A win scores at least this, and the rest shrinks with each turn that it takes. */
const SLOWEST_WIN = 0.4;
const DISCOUNT = 0.95;
/** What a lost game can earn by its best turn's energy and materials, and by lasting out a siege. Zero weights never win. */
const CREDIT = { energy: 0.15, materials: 0.05, lasting: 0.2 };
const AMPLE = { energy: 14, materials: 15 };
const DECIMALS = 3;

const SPAWN = ['hive', 'hive', 'nest', 'accelerator', 'accelerator', 'metaboliser', 'cub', 'cub'];

/** A small colony in the centre, with spawn scattered where it cannot strike at once. */
function infested(side: number, random: Random): Headers {
  const grid = gridOf({ side });
  const at = (across: number, down: number): string => grid.name(grid.centre + across + down * side);
  const colony = [
    `base ${at(0, 0)}`,
    `generator ${at(0, -1)}`,
    `factory ${at(1, 0)}`,
    `amplifier ${at(1, -1)}`,
  ];
  const cells = random.shuffle(grid.cells.filter((cell) => grid.distance(cell, grid.centre) > 3));
  const spawn = cells.slice(0, 2 + random.below(4)).map((cell) => `${random.pick(SPAWN)} ${grid.name(cell)}`);
  return {
    Size: String(side),
    Colony: colony.slice(0, 2 + random.below(3)).join(),
    Spawn: spawn.join(),
    Walked: String(random.below(2 * side)),
    Materials: String(random.below(4)),
  };
}

function anyMap(sides: readonly number[], random: Random): Headers {
  const side = random.pick(sides);
  return random.below(2) === 0 ? infested(side, random) : { Size: String(side) };
}

interface Course {
  readonly generations: number;
  readonly spread: Spread;
  headers(random: Random): Headers;
}

/** From zeros, only a roomy map gives any wins to learn from. Some starts learn a poor economy, so the best is kept. */
const PRIMER: Course = {
  generations: 45,
  spread: { first: 1, last: 1 },
  headers: (random) => ({ Size: String(random.pick([9, 9, 11])) }),
};
const PRIMER_STARTS = 4;
const PRIMER_EXAM = 200;

const SPREAD: Spread = { first: 2.2, last: 0.8 };

/** `from` is the aim whose weights a course starts with, or null for the primer's. */
const COURSES: Readonly<Record<Aim, Course & { readonly from: Aim | null }>> = {
  race: { from: null, generations: 800, spread: SPREAD, headers: (random) => anyMap([7, 7, 7, 9], random) },
  hunt: {
    from: 'race',
    generations: 200,
    spread: SPREAD,
    headers: (random) => ({ ...anyMap([7, 9, 9, 11], random), Goal: 'hits' }),
  },
  siege: {
    from: 'race',
    generations: 150,
    spread: SPREAD,
    headers: (random) => ({ ...anyMap([7, 9, 9, 11], random), Siege: String(12 + random.below(9)) }),
  },
  purge: {
    from: 'hunt',
    generations: 100,
    spread: SPREAD,
    headers: (random) => ({ ...infested(9, random), Goal: 'purge' }),
  },
};

function scoreOfGame(policy: ScriptedPolicy, state: State, seed: number, sample: number): number {
  let energy = 0;
  let materials = 0;
  while (!state.ending) {
    energy = Math.max(energy, Math.min(1, energyAtMost(state) / AMPLE.energy));
    materials = Math.max(materials, Math.min(1, state.materials / AMPLE.materials));
    policy.playTurn(state);
    rollDice(state, seed, sample);
  }
  if (isWon(state)) return SLOWEST_WIN + (1 - SLOWEST_WIN) * DISCOUNT ** (state.turn - state.siege);
  const lasting = state.siege > 0 ? Math.min(1, state.turn / state.siege) : 0;
  return energy * CREDIT.energy + materials * CREDIT.materials + lasting * CREDIT.lasting;
}

/** Draws some games, and returns the mean score of any weights in them. */
function drawTrial(course: Course, setups: number, random: Random): (weights: readonly number[]) => number {
  const games = Array.from({ length: setups }, () => {
    const start = leviathan.createState(newOpening(leviathan, course.headers(random), 0).setup);
    return { start, state: cloneState(start), seed: random.seed() };
  });
  return (weights) => {
    let next = 0;
    const policy = new ScriptedPolicy(weightsFrom(() => weights[next++]));
    let total = 0;
    for (const { start, state, seed } of games) {
      for (let sample = 0; sample < SAMPLES; sample++) {
        copyState(start, state);
        total += scoreOfGame(policy, state, seed, sample);
      }
    }
    return total / (setups * SAMPLES);
  };
}

/** Leviathan has no network. The script's own weights are evolved, one aim after another. */
export const leviathanRecipe: Recipe = (random, scale, report) => {
  const study = (name: string, course: Course, start: readonly number[]): readonly number[] => {
    const plan = {
      start,
      steps: STEPS,
      spread: course.spread,
      generations: Math.ceil(course.generations * scale),
      drawTrial: () => drawTrial(course, SETUPS, random),
    };
    return evolve(plan, random, (line) => report(`${name}: ${line}`));
  };

  const exam = drawTrial(PRIMER, PRIMER_EXAM, random);
  const zeros = INPUTS.map(() => 0);
  const [primed] = Array.from({ length: PRIMER_STARTS }, () => study('primer', PRIMER, zeros))
    .map((weights) => ({ weights, score: exam(weights) }))
    .sort((one, other) => other.score - one.score);
  const learnt = new Map<Aim | null, readonly number[]>();
  for (const aim of AIMS)
    learnt.set(aim, study(aim, COURSES[aim], learnt.get(COURSES[aim].from) ?? primed.weights));
  const named = INPUTS.map((input, index) => [
    input,
    AIMS.map((aim) => Number(learnt.get(aim)?.[index].toFixed(DECIMALS))),
  ]);
  return { rules: [1], weights: Object.fromEntries(named) };
};
