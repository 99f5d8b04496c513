// Usage: node scripts/train/steam-diesel-formula.ts GAMES
// Fits the evaluator's weights by logistic regression, on games whose sides now and then take up an odd plan.
import { scoreOf } from '#worker/core/game.ts';
import { newOpening } from '#worker/core/opening.ts';
import { Random } from '#worker/core/random.ts';
import { measure, WEIGHTS } from '#worker/games/steam-diesel/ai/formula.ts';
import {
  BOLD,
  DEFEND,
  groupPlan,
  HOLD,
  RAID,
  RETREAT,
  USUAL,
  USUAL_PLAN,
  WARY,
} from '#worker/games/steam-diesel/ai/policy/group-plans.ts';
import { deployArmy } from '#worker/games/steam-diesel/ai/recruitment.ts';
import { ScriptedPolicy } from '#worker/games/steam-diesel/ai/script.ts';
import { lotsAction } from '#worker/games/steam-diesel/rules/actions.ts';
import { PRESET_IDS, presetArmy } from '#worker/games/steam-diesel/rules/armies.ts';
import { steamDiesel } from '#worker/games/steam-diesel/rules/index.ts';
import { EAST, WEST } from '#worker/games/steam-diesel/rules/map.ts';

const ODD_PLANS = [
  groupPlan(USUAL, USUAL, USUAL, BOLD),
  groupPlan(USUAL, USUAL, USUAL, WARY),
  groupPlan(RAID, RAID, RAID, BOLD),
  groupPlan(DEFEND, DEFEND, DEFEND),
  groupPlan(USUAL, HOLD, HOLD, WARY),
  groupPlan(RAID, USUAL, USUAL),
  groupPlan(USUAL, RAID, RAID),
  groupPlan(USUAL, RETREAT, RETREAT),
];
const names = Object.keys(WEIGHTS) as (keyof typeof WEIGHTS)[];
const random = new Random(1);

/** West's lead in each measure at a quarter of a game's turns, with West's final score. */
function samplesOf(seed: number): { lead: number[]; score: number }[] {
  const { setup } = newOpening(steamDiesel, { Map: seed % 7 ? 'skirmish' : '36x64' }, seed);
  const policy = new ScriptedPolicy(setup);
  const state = steamDiesel.createState(setup);
  steamDiesel.apply(state, lotsAction(seed % 2));
  while (state.phase === 'deployment') {
    for (const action of deployArmy(state, presetArmy(random.pick(PRESET_IDS), setup)))
      steamDiesel.apply(state, action);
  }
  const plans = [USUAL_PLAN, USUAL_PLAN];
  const [west, east] = [{ ...WEIGHTS }, { ...WEIGHTS }];
  const leads: number[][] = [];
  while (state.phase !== 'over') {
    measure(state, policy.turn.distances, WEST, west);
    measure(state, policy.turn.distances, EAST, east);
    if (random.below(4) === 0) leads.push(names.map((name) => west[name] - east[name]));
    if (random.below(4) === 0) plans[state.actor] = random.below(2) ? USUAL_PLAN : random.pick(ODD_PLANS);
    policy.playTurn(state, plans[state.actor]);
  }
  const outcome = steamDiesel.outcome(state);
  if (!outcome) throw new Error('A game that is over has no outcome.');
  const score = scoreOf(steamDiesel, outcome, WEST);
  return leads.map((lead) => ({ lead, score }));
}

const samples = Array.from({ length: Number(process.argv[2]) }, (_, seed) => samplesOf(seed)).flat();
const weights = names.map(() => 0);
const predict = (lead: number[]): number =>
  1 / (1 + Math.exp(-lead.reduce((sum, value, index) => sum + value * weights[index], 0)));

// Newton's step, one weight at a time.
for (let round = 0; round < 40; round++) {
  for (const index of weights.keys()) {
    let slope = 0;
    let curvature = 1;
    for (const { lead, score } of samples) {
      const chance = predict(lead);
      slope += (score - chance) * lead[index];
      curvature += chance * (1 - chance) * lead[index] ** 2;
    }
    weights[index] += slope / curvature;
  }
}

console.table(Object.fromEntries(names.map((name, index) => [name, Number(weights[index].toFixed(2))])));
const tenths = Map.groupBy(samples, ({ lead }) => Math.floor(predict(lead) * 10));
for (const [tenth, group] of [...tenths].sort(([one], [other]) => one - other)) {
  const won = group.reduce((sum, { score }) => sum + score, 0) / group.length;
  console.log(`Predicted ${tenth * 10}–${tenth * 10 + 10}%: scored ${Math.round(won * 100)}%`);
}
