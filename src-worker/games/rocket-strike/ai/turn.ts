import { ActionList, type Action } from '#worker/core/game.ts';
import type { Random } from '#worker/core/random.ts';
import type { Move } from '#worker/protocol/search.ts';
import { END, NO_ACTION, sideAction } from '../rules/actions.ts';
import { listActions } from '../rules/choices.ts';
import { readyWeapon, whyNotUseRadar } from '../rules/legality.ts';
import { obey } from '../rules/orders.ts';
import { layoutOf, NO_SITE } from '../rules/range/range.ts';
import { NO_SQUAD, type Squad } from '../rules/squad.ts';
import { canWalk, type State } from '../rules/state.ts';
import { aim, cellToAsk, elusiveLayout } from './aim.ts';
import { fireVolley, leftoverChore, nextActionOf } from './script.ts';

/** Yields each squad that needs an order, or NO_SQUAD when a weapon needs a target, and is sent the answer. */
export type Turn = Generator<Squad, Action[], Move>;

/** Plays on `view` as far as it can tell what happens: up to a shot at the grid, a die, or the turn's end. */
export function* takeTurn(view: State, random: Random): Turn {
  if (view.phase === 'hiding') return hideObjects(view, random);
  const actions: Action[] = [];
  const play = (action: Action): void => {
    actions.push(action);
    obey(view, action);
  };

  /** False if the turn has to stop there. */
  function* fireReadyWeapons(): Generator<Squad, boolean, Move> {
    for (let weapon = readyWeapon(view); weapon && view.phase === 'orders'; weapon = readyWeapon(view)) {
      const target = yield NO_SQUAD;
      if (target === NO_SITE) {
        actions.push(sideAction(weapon, aim(view.range, view.side, weapon, random)));
        return false;
      }
      fireVolley(view, weapon, target, actions);
    }
    return view.phase === 'orders';
  }

  function* playAll(next: () => Action): Generator<Squad, boolean, Move> {
    for (let action = next(); action !== NO_ACTION; action = next()) {
      play(action);
      if (!(yield* fireReadyWeapons())) return false;
    }
    return true;
  }

  if (!(yield* fireReadyWeapons())) return actions;
  for (const squad of view.squads[view.side].filter((own) => canWalk(view, own))) {
    const order = yield squad;
    if (!(yield* playAll(() => nextActionOf(view, squad, order)))) return actions;
  }
  if (!(yield* playAll(() => leftoverChore(view)))) return actions;
  while (!whyNotUseRadar(view)) play(sideAction('ask', cellToAsk(view.range, view.side, random)));
  return [...actions, END];
}

/** A layout that somebody else began is finished at random, an object at a time. */
function hideObjects(view: State, random: Random): Action[] {
  if (layoutOf(view.range, view.side).length === 0) {
    return elusiveLayout(view.rules, random).map(({ index }) => sideAction('hide', index));
  }
  const choices = new ActionList();
  listActions(view, choices);
  return [choices.at(random.below(choices.length))];
}

/** Runs a turn with `answer` in place of a search. */
export function answerTurn(turn: Turn, answer: (squad: Squad) => Move): Action[] {
  let step = turn.next();
  while (!step.done) step = turn.next(answer(step.value));
  return step.value;
}
