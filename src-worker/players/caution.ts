import { Random } from '../rules/random.ts';
import { viewOf, type Action, type Game } from '../rules/rules.ts';
import { DefenceSearch, REPLY_SECONDS, type Attempt, type DefenceRules, type Sliced } from './defence.ts';
import { EASY_SECONDS } from './levels.ts';
import type { Mind, Plan, Planner, Tactics } from './tactics.ts';

/** The most of a turn's time that the search for a defence takes, when doing nothing is sure to lose. */
const DEFENCE_SHARE = 0.7;
/** The same, when only the dice could lose. */
const GAMBLE_SHARE = 0.2;
/** For adding a losing plan's harmless actions to a defence. */
const SALVAGE_SECONDS = 0.02;

/** The same plan, with shares that leave the part `reserve` of its budget unspent. */
function* leaving(reserve: number, plan: Plan): Plan {
  let step = plan.next();
  for (let left = 1; !step.done;) {
    const spent = step.value.share * (left - reserve);
    step = plan.next(yield { ...step.value, share: spent / left });
    left -= spent;
  }
  return step.value;
}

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
 * Plans as `mind` does, but does not lose before its next turn if it can find a defence. It looks for one first, so
 * that the time comes out of the turn's, and plays it only if the plan then proves to lose. A level that slips on
 * purpose goes without.
 */
export function plannerFor<Setup, State>(
  { game, defenceRules: rules }: Tactics<Setup, State>,
  setup: Setup,
  mind: Mind<State>,
  slip = 0,
): Planner<State> {
  if (slip > 0) return mind;
  const unended = (turn: Action[]): Action[] => (turn.at(-1) === rules.endTurn ? turn.slice(0, -1) : turn);
  return {
    *plan(view, random, seconds, isOutOfTime) {
      const plan = (): Plan => mind.plan(view, random, seconds, isOutOfTime);
      if (rules.applies?.(view) === false) return yield* plan();
      const copy = (): State => viewOf(game, setup, view, game.actor(view));
      const start = copy();
      const search = new DefenceSearch(game, setup, rules, start);
      const allowed = Math.max(seconds, EASY_SECONDS);
      let defence: Attempt = { actions: [], risk: yield* search.riskOf([]) };
      if (defence.risk > 0) {
        const scripted = unended(mind.script(copy(), new Random(0)));
        const openings = scripted.some((action) => rules.isBlind?.(action)) ? [[]] : [scripted, []];
        const until = allowed * (defence.risk < 1 ? GAMBLE_SHARE : DEFENCE_SHARE);
        defence = yield* search.search(openings, () => search.seconds > until || !!isOutOfTime?.());
      }
      if (defence.risk >= 1) return yield* plan();

      const planned = yield* search.isPressed ? leaving(REPLY_SECONDS / allowed, plan()) : plan();
      const risk = yield* search.riskOf(unended(planned));
      // Only a sure defence is worth a plan that may well survive, and on a view no plan is sure to lose.
      const isHopeless = risk === 1 && !game.secrets;
      const isSafer = (other: Attempt): boolean => other.risk < risk && (other.risk === 0 || isHopeless);
      if (!isSafer(defence)) return planned;
      const salvaged = yield* salvage(search, defence.actions, unended(planned));
      return isSafer(salvaged) ? asPlan(game, rules, start, salvaged.actions) : planned;
    },
  };
}
