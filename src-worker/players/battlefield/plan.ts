import { END_HALF } from '../../rules/battlefield/actions.ts';
import { actorOf, isPlacing, squadsOf, type State } from '../../rules/battlefield/state.ts';
import type { Random } from '../../rules/random.ts';
import type { Action } from '../../rules/rules.ts';
import type { Move } from '../../search/problem.ts';
import type { Plan, Question } from '../tactics.ts';
import { candidateOrders } from './candidates.ts';
import { awaitsOrders, type Commander } from './commander.ts';
import { formUp } from './formation.ts';
import { perform } from './order.ts';
import { HalfProblem } from './problem.ts';
import { STANCES } from './stances.ts';

const FORMATIONS = 24;
export const USUAL_LOOSENESS = 1.5;
const SEARCHED_LOOSENESS = 4;
const STANCE_SHARE = 0.08;

/** Asks which of `choices` is best. `finish` plays one of them, and the rest of the half, on a copy. */
function* choose<Choice>(
  view: State,
  commander: Commander,
  share: number,
  choices: readonly Choice[],
  finish: (state: State, choice: Choice) => void,
): Generator<Question, Choice, Move> {
  const distinct: { choice: Choice; state: State }[] = [];
  for (const choice of choices) {
    const state = view.slice();
    finish(state, choice);
    const isNew = distinct.every((other) => other.state.some((value, index) => value !== state[index]));
    if (isNew) distinct.push({ choice, state });
  }
  if (distinct.length === 1) return choices[0];
  const problem = new HalfProblem(
    distinct.map(({ state }) => state),
    commander,
  );
  return distinct[yield { problem, root: { state: view.slice(), atRoot: true }, share }].choice;
}

function* planPlacing(view: State, commander: Commander, random: Random): Plan {
  const formations = Array.from({ length: FORMATIONS }, (_, index) =>
    formUp(view.slice(), random, index === 0 ? USUAL_LOOSENESS : SEARCHED_LOOSENESS),
  );
  return yield* choose(view, commander, 1, formations, (state, formation) => {
    for (const action of formation) perform(state, action);
    if (isPlacing(state)) formUp(state, random, 0);
  });
}

/** Picks a stance for the half, then improves on it one order at a time. */
function* planHalf(view: State, commander: Commander): Plan {
  const side = actorOf(view);
  const log: Action[] = [];
  const stance = yield* choose(view, commander, STANCE_SHARE, STANCES, (state, tried) =>
    commander.finishHalf(state, tried),
  );
  for (;;) {
    const orders = candidateOrders(view, commander, stance);
    if (orders.length === 0) break;
    const waiting = squadsOf(view, side).filter((squad) => awaitsOrders(view, squad));
    const order = yield* choose(view, commander, 1 / waiting.length, orders, (state, tried) => {
      commander.give(state, tried);
      commander.finishHalf(state, stance);
    });
    commander.give(view, order, log);
  }
  perform(view, END_HALF, log);
  return log;
}

export function planTurn(view: State, commander: Commander, random: Random): Plan {
  return isPlacing(view) ? planPlacing(view, commander, random) : planHalf(view, commander);
}
