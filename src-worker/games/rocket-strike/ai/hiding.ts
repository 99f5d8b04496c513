import { ActionList, type Action } from '#worker/core/game.ts';
import type { Random } from '#worker/core/random.ts';
import { sideAction } from '../rules/actions.ts';
import { listActions } from '../rules/choices.ts';
import { PLACEMENTS_OF_SIZE, randomLayout, type Layout } from '../rules/range/layout.ts';
import { layoutOf } from '../rules/range/range.ts';
import type { Rules } from '../rules/ruleset.ts';
import type { State } from '../rules/state.ts';
import { EVEN } from './habits.ts';

/** No part of the grid is a better place to look for it than another. */
export function evenLayout(rules: Rules, random: Random): Layout {
  return randomLayout(rules, random, (size) => {
    const placements = PLACEMENTS_OF_SIZE[size];
    let left = random.fraction();
    return placements.find(({ index }) => (left -= EVEN.weights[index]) < 0) ?? placements[0];
  });
}

/** A layout that somebody else began is finished at random, an object at a time. */
export function hideObjects(view: State, random: Random): Action[] {
  if (layoutOf(view.range, view.side).length === 0)
    return evenLayout(view.rules, random).map(({ index }) => sideAction('hide', index));
  const choices = new ActionList();
  listActions(view, choices);
  return [choices.at(random.below(choices.length))];
}
