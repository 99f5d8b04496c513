import { newOpening } from '#worker/core/opening.ts';
import { deriveSeed, type Random } from '#worker/core/random.ts';
import { listChoices, listTargets, MOST_CANDIDATES } from '#worker/games/rocket-strike/ai/candidates.ts';
import { valueModel } from '#worker/games/rocket-strike/ai/value-network.ts';
import { ShellForecast } from '#worker/games/rocket-strike/ai/shell-forecast.ts';
import { TurnEnd } from '#worker/games/rocket-strike/ai/turn-end.ts';
import { plainLead, SHELLS_A_UNIT, signOf } from '#worker/games/rocket-strike/ai/value-network.ts';
import { DUEL_DIE } from '#worker/games/rocket-strike/rules/duels.ts';
import { rocketStrike } from '#worker/games/rocket-strike/rules/index.ts';
import { hide } from '#worker/games/rocket-strike/rules/orders.ts';
import type { Weapon } from '#worker/games/rocket-strike/rules/range/events.ts';
import { randomLayout } from '#worker/games/rocket-strike/rules/range/layout.ts';
import type { Site } from '#worker/games/rocket-strike/rules/range/range.ts';
import { TURN_MINUTES } from '#worker/games/rocket-strike/rules/ruleset.ts';
import { createState } from '#worker/games/rocket-strike/rules/state.ts';
import { selfPlayRecipe } from './recipe.ts';
import { exampleOf, type Example, type Lesson } from './lessons.ts';

/** The search also judges what poor orders lead to, so this part of them are drawn at random. */
const RANDOM_ORDERS = 0.03;
/** One shot in this many takes any target, so that the network sees disabled sites. */
const SHOTS_A_RANDOM_TARGET = 20;

const { setup } = newOpening(rocketStrike, {}, 1);
const orders = new Int32Array(MOST_CANDIDATES);
const targets = new Int32Array(MOST_CANDIDATES);
const scratch = createState(setup);
const trial = new ShellForecast(setup);
const turnEnd = new TurnEnd(setup);

class NoisyForecast extends ShellForecast {
  protected override targetOf(weapon: Weapon): Site {
    const lot = deriveSeed(this.seed, this.draws++);
    const count = listTargets(this.state, weapon, targets);
    return targets[lot % SHOTS_A_RANDOM_TARGET === 0 ? (lot / SHOTS_A_RANDOM_TARGET) % count : 0];
  }
}

/** Returns what the die added to Red's expected lead. */
function fightDuel(match: ShellForecast, time: number, random: Random): number {
  const expected = turnEnd.expect(match, time);
  match.rollDuel(1 + random.below(DUEL_DIE));
  return turnEnd.expect(match, time) - expected;
}

/** Gives the order that is best if the script leads the later squads. Returns what a random order added to Red's expected lead. */
function giveOrder(match: ShellForecast, time: number, random: Random): number {
  const sign = signOf(match.state.side);
  trial.copyFrom(match);
  // Other dice than the match will roll.
  trial.seed = random.seed();
  const gains = Array.from({ length: listChoices(match.state, match.squad, scratch, orders) }, (_, index) => {
    trial.order = orders[index];
    return sign * turnEnd.expect(trial, time);
  });
  const most = Math.max(...gains);
  const chosen = random.fraction() < RANDOM_ORDERS ? random.below(gains.length) : gains.indexOf(most);
  match.order = orders[chosen];
  return sign * (gains[chosen] - most);
}

/** Every lead is taken less the luck so far, which leaves a quarter of the variance. */
function play(random: Random): Lesson {
  const match = new NoisyForecast(setup);
  const { state } = match;
  for (const placement of [...randomLayout(state.rules, random), ...randomLayout(state.rules, random)])
    hide(state, placement);
  match.seed = random.seed();
  const examples: Example[] = [];
  let luck = 0;
  while (state.phase !== 'over') {
    const time = state.range.now + TURN_MINUTES;
    const sign = signOf(state.side);
    const toCome = plainLead(state) / SHELLS_A_UNIT;
    if (state.range.now > 0) {
      const estimate = (match.lead - luck) / SHELLS_A_UNIT + toCome;
      examples.push(exampleOf(valueModel, state, (match.lead - luck) / SHELLS_A_UNIT));
    }
    for (match.runToChoice(time); state.range.now < time; match.runToChoice(time)) {
      luck += (state.phase === 'duel' ? fightDuel : giveOrder)(match, time, random);
    }
  }
  return { examples, score: (match.lead - luck) / SHELLS_A_UNIT };
}

export const rocketStrikeRecipe = selfPlayRecipe({
  network: valueModel.network,
  rules: [1],
  generations: [2000, 4000, 12_000],
  epochs: 6,
  link: (lead) => lead,
  lambda: 0.3,
  play,
});
