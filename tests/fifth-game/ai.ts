import type { AiDefinition, Bot } from '#worker/ai/definition.ts';
import type { Foresight, Tuning, TurnModel } from '#worker/ai/planner/model.ts';
import { END, pebbles, TAKE, type Setup, type State } from './rules.ts';

/** A strategy is how many more pebbles to take than the fewest allowed. It leaves no need for orders. */
function actionsOf({ left, most, taken }: State, strategy: number) {
  const count = Math.min(left, most - taken, strategy + Number(taken === 0));
  return [...Array<number>(count).fill(TAKE), ...(count < left ? [END] : [])];
}

/** A heap that is a multiple of one more than a turn's limit is bad to face. */
function evaluate(state: State) {
  if (state.winner !== null) return 1 - state.winner;
  const chance = state.left % (state.most + 1) === 0 ? 0.1 : 0.9;
  return pebbles.actor(state) === 0 ? chance : 1 - chance;
}

const AHEAD: Foresight = { depth: 6, playOn: [], replyTries: 0, settling: 0, exploration: 0.5 };
const TUNING: Tuning = {
  width: 0,
  mostDrafts: 1,
  rounds: 0,
  triesARound: 0,
  nodesARound: 1000,
  round: AHEAD,
  finalistsADraft: 1,
  finalShare: 0,
  nodesAFinalist: 1,
  final: AHEAD,
};

function createBot(setup: Setup): Bot<State> {
  const strategies = Array.from({ length: setup.ruleset.numbers['take.most'] }, (_, index) => index);
  const model: TurnModel<State> = {
    mostChoices: strategies.length,
    createPosition: () => pebbles.createState(setup),
    copy: pebbles.copyState,
    actor: pebbles.actor,
    listStrategies(_state, out) {
      out.set(strategies);
      return strategies.length;
    },
    listOrders: () => 0,
    give: () => false,
    finish: (state, strategy) => actionsOf(state, strategy).forEach((action) => pebbles.apply(state, action)),
    mutate: (_start, _draft, random) => ({ strategy: random.pick(strategies), orders: [] }),
    value: evaluate,
  };
  return {
    script: (view) => actionsOf(view, 0),
    open: (view) => ({
      model,
      root: view,
      tuning: TUNING,
      strategies,
      actionsOf: ({ strategy }) => actionsOf(view, strategy),
      withLapses: (draft, draw, random) => (draw() ? model.mutate(view, draft, random) : draft),
    }),
    evaluate,
  };
}

export const pebblesAi: AiDefinition<Setup, State> = {
  game: pebbles,
  defaultEngine: 'minimax',
  createBot,
  nodesPerSecond: () => 20_000,
  hasLuck: false,
  defenceRules: {
    endTurn: END,
    // Its formula is exact, so it needs no guard.
    applies: () => false,
    triesASecond: () => 100_000,
    combinations: () => [],
    pressure: ({ left, most }) => Number(left <= most),
  },
};
