import { viewOf, type Action, type Game } from '#worker/core/game.ts';
import { Random } from '#worker/core/random.ts';
import type { Budget, Sliced } from './budget.ts';
import { DefenceSearch, REPLY_SECONDS, type Attempt, type DefenceRules } from './defence.ts';
import type { AiDefinition, Bot } from './definition.ts';
import type { Thought } from './planner/planner.ts';

/** The search for a defence shares in this much time, however little the turn has. */
const LEAST_SECONDS = 0.1;
/** The most of a turn's time that the search for a defence takes, when doing nothing is sure to lose. */
const DEFENCE_SHARE = 0.7;
/** The same, when only the dice could lose. */
const GAMBLE_SHARE = 0.2;
/** For adding a losing plan's harmless actions to a defence. */
const SALVAGE_SECONDS = 0.02;

/** `defence`, followed by as much of `plan` as stays legal and adds no risk. */
function* salvage<Setup, State>(
  search: DefenceSearch<Setup, State>,
  defence: readonly Action[],
  plan: readonly Action[],
): Sliced<Attempt> {
  // The enemy's win against the plan may show up the defence too.
  let best = { actions: defence, risk: yield* search.riskOf(defence) };
  const until = search.seconds + SALVAGE_SECONDS;
  for (const action of plan) {
    if (search.seconds > until) break;
    const actions = [...best.actions, action];
    const risk = yield* search.riskOf(actions);
    if (risk <= best.risk) best = { actions, risk };
  }
  return best;
}

/** As much of a turn as a plan may hold: up to a blind shot or a die, or else to its end. It changes `view`. */
function asPlan<State>(
  game: Game<unknown, State>,
  rules: DefenceRules<State>,
  view: State,
  actions: readonly Action[],
): Action[] {
  const blind = actions.findIndex((action) => rules.isBlind?.(action));
  if (blind >= 0) return actions.slice(0, blind + 1);
  const seat = game.actor(view);
  for (const action of actions) game.apply(view, action);
  return game.actor(view) === seat ? [...actions, rules.endTurn] : [...actions];
}

/**
 * Plays `plan`, but does not lose before the next turn if it can find a defence. It looks for one first, so that the
 * time comes out of the turn's, and plays it only if the plan then proves to lose.
 */
export function* cautiously<Setup, State>(
  { ai, setup, bot, view }: { ai: AiDefinition<Setup, State>; setup: Setup; bot: Bot<State>; view: State },
  budget: Budget,
  plan: (deadline: number) => Thought<Action[]>,
): Thought<Action[]> {
  const { game, defenceRules: rules } = ai;
  if (rules.applies?.(view) === false) return yield* plan(budget.seconds);
  const unended = (turn: Action[]): Action[] => (turn.at(-1) === rules.endTurn ? turn.slice(0, -1) : turn);
  const copy = (): State => viewOf(game, setup, view, game.actor(view));
  const start = copy();
  const search = new DefenceSearch(game, setup, rules, start);
  let defence: Attempt = { actions: [], risk: yield* search.riskOf([]) };
  if (defence.risk > 0) {
    const scripted = unended(bot.script(copy(), new Random(0)));
    const openings = scripted.some((action) => rules.isBlind?.(action)) ? [[]] : [scripted, []];
    const until = Math.max(budget.seconds, LEAST_SECONDS) * (defence.risk < 1 ? GAMBLE_SHARE : DEFENCE_SHARE);
    defence = yield* search.search(openings, () => search.seconds > until || budget.isHurried);
  }
  // A short turn keeps most of its time, or a threat would leave it no plan at all.
  budget.charge(Math.min(search.seconds, budget.seconds * DEFENCE_SHARE));
  if (defence.risk >= 1) return yield* plan(budget.seconds);

  const reserve = search.isPressed ? Math.min(REPLY_SECONDS, budget.seconds * GAMBLE_SHARE) : 0;
  const planned = yield* plan(budget.seconds - reserve);
  const risk = yield* search.riskOf(unended(planned));
  // Only a sure defence is worth a plan that may well survive, and on a view no plan is sure to lose.
  const isHopeless = risk === 1 && !game.secrets;
  const isSafer = (other: Attempt): boolean => other.risk < risk && (other.risk === 0 || isHopeless);
  if (!isSafer(defence)) return planned;
  const salvaged = yield* salvage(search, defence.actions, unended(planned));
  return isSafer(salvaged) ? asPlan(game, rules, start, salvaged.actions) : planned;
}
