import { RESIGN, type Action } from '#worker/core/game.ts';
import {
  argumentOf,
  isSiteTarget,
  siteTargeted,
  squadOf,
  verbOf,
} from '#worker/games/rocket-strike/rules/actions.ts';
import { obey } from '#worker/games/rocket-strike/rules/orders.ts';
import type { Cell } from '#worker/games/rocket-strike/rules/range/grid.ts';
import { cellsStruckBy } from '#worker/games/rocket-strike/rules/range/shots.ts';
import { secrets } from '#worker/games/rocket-strike/rules/secrets.ts';
import { placeOf, type State } from '#worker/games/rocket-strike/rules/state.ts';
import type { Place } from '#worker/games/rocket-strike/rules/terrain.ts';

/** A plan, as the board draws it. */
export interface HintMarks {
  readonly walks: { from: Place; to: Place }[];
  readonly places: Place[];
  readonly cells: Cell[];
}

/** Each order of a plan, with the state just before it. It stops at the first die and at the turn's end. */
function* stepsOf(actions: readonly Action[], view: State): Generator<{ action: Action; state: State }> {
  const state = secrets.view(view, view.side);
  for (const action of actions) {
    if (state.phase !== 'orders' || action === RESIGN || verbOf(action) === 'end') return;
    yield { action, state };
    obey(state, action);
  }
}

export function marksOf(actions: readonly Action[], view: State): HintMarks {
  const marks: HintMarks = { walks: [], places: [], cells: [] };
  for (const { action, state } of stepsOf(actions, view)) {
    const verb = verbOf(action);
    const argument = argumentOf(action);
    const from = placeOf(state, squadOf(state, action));
    if (verb === 'ask') marks.cells.push(argument);
    else if (verb === 'walk') {
      marks.walks.push({ from, to: argument });
      marks.places.push(argument);
    } else if (verb !== 'rocket' && verb !== 'shell') marks.places.push(from);
    else if (isSiteTarget(argument)) marks.places.push(siteTargeted(argument));
    else marks.cells.push(...cellsStruckBy(view.rules, verb, argument));
  }
  return { ...marks, cells: [...new Set(marks.cells)] };
}
