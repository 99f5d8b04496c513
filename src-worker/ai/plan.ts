import type { Action } from '#worker/core/game.ts';
import { Random } from '#worker/core/random.ts';
import { cautiously } from './caution.ts';
import type { AiDefinition, Bot } from './definition.ts';
import type { Lapse, Turn } from './planner/model.ts';
import { Planner, type Means, type Thought } from './planner/planner.ts';
import type { Draft } from '#worker/protocol/search.ts';

const LAPSES: readonly Lapse[] = ['threat', 'forgotten', 'prize'];
/** Lapses that leave a turn empty are drawn again this many times, and then dropped. */
const LAPSE_DRAWS = 4;
/** A level that lapses this often never waits a turn out, which a newcomer would take for a hang. */
const IMPATIENT = 0.35;

/** One seat's view to plan from. */
export interface Task<Setup, State> {
  readonly ai: AiDefinition<Setup, State>;
  readonly setup: Setup;
  readonly bot: Bot<State>;
  /** The plan may change it. */
  readonly view: State;
  /** The same for every worker. */
  readonly seed: number;
  /** The chance of a lapse for each piece. */
  readonly lapseChance: number;
}

/** The script's turn in place of one that only ends. Where a turn comes in parts, a bare end is just the last of them. */
function withoutWaiting(turn: Turn, draft: Draft, endTurn: Action): Draft {
  const waits =
    turn.tuning.share === undefined && turn.actionsOf(draft).every((action) => action === endTurn);
  return waits ? { strategy: turn.strategies[0], orders: [] } : draft;
}

function playWithLapses(turn: Turn, draft: Draft, chance: number, random: Random): Action[] {
  const planned = turn.actionsOf(draft);
  const draw = (): Lapse | null => (random.fraction() < chance ? random.pick(LAPSES) : null);
  for (let left = chance > 0 ? LAPSE_DRAWS : 0; left > 0; left--) {
    const actions = turn.actionsOf(turn.withLapses(draft, draw, random));
    if (actions.length >= Math.min(2, planned.length)) return actions;
  }
  return planned;
}

/** The actions for a view, as `Bot` describes them. Of several workers, only the first gives the right ones. */
export function planActions<Setup, State>(task: Task<Setup, State>, means: Means): Thought<Action[]> {
  const { ai, setup, bot, view, seed, lapseChance } = task;
  function* plan(deadline: number): Thought<Action[]> {
    const turn = bot.open(view, new Random(seed));
    if (Array.isArray(turn)) return turn;
    const draft = yield* new Planner(turn, means, ai.pace?.(setup) ?? 1).plan(deadline);
    const meant = lapseChance >= IMPATIENT ? withoutWaiting(turn, draft, ai.defenceRules.endTurn) : draft;
    return playWithLapses(turn, meant, lapseChance, means.random);
  }
  return means.worker === 0 ? cautiously(task, means.budget, plan) : plan(means.budget.seconds);
}

/** Plans on this thread alone, and in one go. */
export function planAlone<Setup, State>(
  task: Task<Setup, State>,
  means: Omit<Means, 'worker' | 'workers'>,
): Action[] {
  const thought = planActions(task, { ...means, worker: 0, workers: 1 });
  for (;;) {
    const step = thought.next();
    if (step.done) return step.value;
  }
}
