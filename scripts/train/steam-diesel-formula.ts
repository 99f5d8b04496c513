import { logistic } from '#worker/ai/calibration.ts';
import type { Random } from '#worker/core/random.ts';
import { estimateOf, MEASURES, standings } from '#worker/games/steam-diesel/ai/formula.ts';
import { USUAL_PLAN } from '#worker/games/steam-diesel/ai/policy/group-plans.ts';
import { listPlans, MOST_PLANS } from '#worker/games/steam-diesel/ai/policy/plan-choices.ts';
import { positionOf } from '#worker/games/steam-diesel/ai/policy/position.ts';
import type { ScriptedPolicy } from '#worker/games/steam-diesel/ai/script.ts';
import { EAST, WEST } from '#worker/games/steam-diesel/rules/map.ts';
import type { State } from '#worker/games/steam-diesel/rules/state.ts';

/** West's lead in each measure at one turn, and its score in the end. */
interface Sample {
  readonly leads: readonly number[];
  readonly score: number;
}

/** One turn in this many is a sample, and one in this many picks its side's plan afresh. */
const TURNS_A_DRAW = 4;
const ROUNDS = 40;

/** Plays out a battle by the script, whose sides now and then take up an odd plan. */
export function samplesOf(state: State, policy: ScriptedPolicy, random: Random): Sample[] {
  const position = positionOf(state);
  const { plans } = position;
  const choices = new Int32Array(MOST_PLANS);
  const met: number[][] = [];
  while (state.phase !== 'over') {
    if (random.below(TURNS_A_DRAW) === 0) {
      estimateOf(state, policy.turn.distances);
      met.push(MEASURES.map((name) => standings[WEST][name] - standings[EAST][name]));
    }
    if (random.below(TURNS_A_DRAW) === 0) {
      policy.turn.begin(position);
      plans[state.actor] = random.pick([USUAL_PLAN, choices[random.below(listPlans(policy.turn, choices))]]);
    }
    policy.playTurn(position, plans[state.actor]);
  }
  const score = state.winner === null ? 0.5 : Number(state.winner === WEST);
  return met.map((leads) => ({ leads, score }));
}

/** The formula's weights, by logistic regression: Newton's step for one weight at a time. */
export function fitFormula(samples: readonly Sample[]): number[] {
  const weights = MEASURES.map(() => 0);
  for (let round = 0; round < ROUNDS; round++) {
    for (const index of weights.keys()) {
      let slope = 0;
      let curvature = 1;
      for (const { leads, score } of samples) {
        const chance = logistic(leads.reduce((sum, lead, measure) => sum + lead * weights[measure], 0));
        slope += (score - chance) * leads[index];
        curvature += chance * (1 - chance) * leads[index] ** 2;
      }
      weights[index] += slope / curvature;
    }
  }
  return weights.map((weight) => Number(weight.toFixed(2)));
}
