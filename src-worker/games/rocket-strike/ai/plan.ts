import type { Plan, Question } from '#worker/ai/definition.ts';
import type { Random } from '#worker/core/random.ts';
import type { Move } from '#worker/protocol/search.ts';
import { readyWeapon } from '../rules/legality.ts';
import { TURN_MINUTES } from '../rules/ruleset.ts';
import { NO_SQUAD, type Squad } from '../rules/squad.ts';
import { canWalk, copyState, type State } from '../rules/state.ts';
import { listTargets, MOST_CANDIDATES } from './candidates.ts';
import { HORIZON, SquadProblem } from './problem.ts';
import { ShellForecast } from './shell-forecast.ts';
import type { TurnProblem } from './turn-problem.ts';
import { takeTurn } from './turn.ts';
import { isFamiliar } from './value-network.ts';

/** With less, as at Easy and Normal, the computer does without the network. */
const SECONDS_FOR_WHOLE_TURNS = 0.5;

/** Makes the choice at which `root` stands. */
type Chooser = (root: ShellForecast) => Generator<Question, Move, Move>;

const targets = new Int32Array(MOST_CANDIDATES);

function squadBySquad(view: State): Chooser {
  const problem = new SquadProblem(view.setup, view.range.now);
  return function* (root) {
    // A shot may break the turn in two, so even the last squad leaves some of the budget.
    const waiting = view.squads[view.side].filter((squad) => squad >= root.squad && canWalk(view, squad));
    return yield { problem, root, share: 1 / (Math.max(waiting.length, 1) + 0.5) };
  };
}

/** Keeps to the orders of the best whole turn, until there is a choice of targets. */
function turnByTurn(turnProblem: TurnProblem, random: Random): Chooser {
  let orders: Move[] = [];
  return function* (root) {
    const weapon = readyWeapon(root.state);
    if (weapon && listTargets(root.state, weapon, targets) === 1) return targets[0];
    const [move, ...later] =
      weapon || orders.length === 0 ? yield* turnProblem.bestTurn(root, random) : orders;
    orders = weapon ? [] : later;
    return move;
  };
}

export function* planWith(turnProblem: TurnProblem, view: State, random: Random, seconds: number): Plan {
  // Rollouts that reach the end of the match know the score, which a lead in shells does not.
  const isEndInSight = view.range.now + HORIZON * TURN_MINUTES >= view.endsAt;
  const searchesTurns = seconds >= SECONDS_FOR_WHOLE_TURNS && isFamiliar(view.setup) && !isEndInSight;
  const choose = searchesTurns ? turnByTurn(turnProblem, random) : squadBySquad(view);
  const turn = takeTurn(view, random);
  let ordered: Squad = NO_SQUAD;
  let step = turn.next();
  while (!step.done) {
    const root = new ShellForecast(view.setup);
    copyState(view, root.state);
    root.squad = ordered = Math.max(ordered, step.value);
    step = turn.next(yield* choose(root));
  }
  return step.value;
}
