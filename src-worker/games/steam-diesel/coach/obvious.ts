import { complete } from '#worker/ai/budget.ts';
import { DefenceSearch } from '#worker/ai/defence.ts';
import type { Action } from '#worker/core/game.ts';
import type { Random } from '#worker/core/random.ts';
import { defenceRules } from '../ai/defence.ts';
import { steamDieselAi } from '../ai/index.ts';
import { END } from '../rules/actions.ts';
import { NO_HEX } from '../rules/hex.ts';
import { steamDiesel } from '../rules/index.ts';
import { enemyOf } from '../rules/map.ts';
import { destinationsOf } from '../rules/movement.ts';
import { cloneState, hexOf, unitsOf, type State } from '../rules/state.ts';
import { mostAboveZero, nearestOf } from './facts.ts';

/** Null unless all of `actions` are legal. */
function stateAfter(view: State, actions: readonly Action[]): State | null {
  const state = cloneState(view);
  for (const action of actions) {
    if (steamDiesel.refusal(state, action)) return null;
    steamDiesel.apply(state, action);
  }
  return state;
}

/** Each unit's move to the hex that is farthest from the enemy. */
function flightsIn(view: State): Action[][] {
  const enemies = unitsOf(view, enemyOf(view.actor));
  return unitsOf(view, view.actor)
    .filter((unit) => hexOf(view, unit) !== NO_HEX)
    .flatMap(
      (unit) =>
        mostAboveZero(destinationsOf(view, unit), ({ hex }) => nearestOf(view, enemies, hex)?.gap ?? 0) ?? [],
    )
    .map(({ action }) => [action]);
}

/** Unit after unit takes its nearest shot, with no thought for the stock or the hexes that the others need. */
function assaultIn(view: State): Action[] {
  if (view.phase === 'over') return [];
  for (const attack of defenceRules.combinations(view)) {
    const after = stateAfter(view, attack);
    if (after) return [...attack, ...assaultIn(after)];
  }
  return [END];
}

/**
 * What a person tries first. The script alone would make puzzles of a win or an escape that takes one plain order,
 * since it looks for neither, and none of an assault that it arranges well.
 */
export function obvious(view: State, random: Random): Action[] {
  const wins = (actions: readonly Action[]): boolean => stateAfter(view, actions)?.winner === view.actor;
  const attacks = [...defenceRules.combinations(view)];
  const win = attacks.find(wins);
  if (win) return [...win];
  const scripted = steamDieselAi.createBot(view.setup).script(cloneState(view), random);
  if (wins(scripted)) return assaultIn(view);

  const search = new DefenceSearch(steamDiesel, view.setup, defenceRules, view);
  const isSafe = (actions: readonly Action[]): boolean => complete(search.riskOf(actions)) === 0;
  const escape = isSafe([]) || isSafe(scripted) ? undefined : [...flightsIn(view), ...attacks].find(isSafe);
  return escape ? [...escape, END] : scripted;
}
