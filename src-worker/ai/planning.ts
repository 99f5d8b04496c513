import type { Action } from '#worker/core/game.ts';
import { Random } from '#worker/core/random.ts';
import type { EngineName, Move } from '#worker/protocol/search.ts';
import { chooseMove } from './choice.ts';
import { SLICE_SECONDS } from './defence.ts';
import type { Planner, Question } from './definition.ts';
import type { Engines } from './search/engines.ts';

export type PlanStep<Asked = Question | null> = IteratorResult<Asked, Action[]>;

function onlyMove({ problem, root }: Question): Move | null {
  const moves = new Int32Array(problem.maxMoves);
  return problem.listMoves(root, moves) === 1 ? moves[0] : null;
}

/** Starts `plan`, or gives it `answer`, and goes on past the questions that have only one answer. */
export function resumePlan<Asked extends Question | null>(
  plan: Generator<Asked, Action[], Move>,
  answer?: Move,
): PlanStep<Asked> {
  let step = answer === undefined ? plan.next() : plan.next(answer);
  while (!step.done) {
    const forced = step.value && onlyMove(step.value);
    if (forced === null) break;
    step = plan.next(forced);
  }
  return step;
}

export interface NodeBudget {
  readonly engine: EngineName;
  /** For the whole turn, counted in nodes of `engine`. */
  readonly nodes: number;
  /** What earlier plans have left of them, in a turn that a die or a secret broke in parts. */
  readonly nodesLeft?: number;
  readonly slip?: number;
  /** Converts the count to seconds, and to the other engine's nodes. Without it a node is a node, and takes no time. */
  readonly nodesPerSecond?: Readonly<Record<EngineName, number>>;
}

export interface PlannedTurn {
  readonly actions: Action[];
  readonly nodesLeft: number;
}

/** Runs a plan on one thread by node count, so that the seed of `random` fixes the result. It may change `view`. */
export function planTurn<State>(
  bot: Planner<State>,
  view: State,
  { engine, nodes, nodesLeft = nodes, slip = 0, nodesPerSecond }: NodeBudget,
  random: Random,
  engines: Engines,
): PlannedTurn {
  const seconds = nodesPerSecond ? nodes / nodesPerSecond[engine] : 0;
  const plan = bot.plan(view, new Random(random.seed()), seconds);
  let step = resumePlan(plan);
  while (!step.done) {
    if (step.value === null) {
      nodesLeft = Math.max(0, nodesLeft - SLICE_SECONDS * (nodesPerSecond?.[engine] ?? 0));
      step = resumePlan(plan);
      continue;
    }
    const { problem, root, share, engine: asked = engine, nodeCost = 1 } = step.value;
    const exchange = (nodesPerSecond ? nodesPerSecond[asked] / nodesPerSecond[engine] : 1) / nodeCost;
    const search = engines.start(asked, problem, root, random);
    nodesLeft -= search.advance(Math.floor(nodesLeft * share * exchange)) / exchange;
    step = resumePlan(plan, chooseMove(search.tallies(), problem.actor(root), slip, random));
  }
  return { actions: step.value, nodesLeft };
}
