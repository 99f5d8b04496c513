import type { DefenceRules } from '#worker/ai/defence.ts';
import type { Action } from '#worker/core/game.ts';
import { argumentOf, END, isSiteTarget, siteShot, verbOf } from '../rules/actions.ts';
import { enemyOf, isOccupied, isStruck, SITES } from '../rules/range/range.ts';
import { cellsStruckBy } from '../rules/range/shots.ts';
import { TURN_MINUTES } from '../rules/ruleset.ts';
import type { State } from '../rules/state.ts';

function isBlind(action: Action): boolean {
  const verb = verbOf(action);
  return (verb === 'rocket' || verb === 'shell') && !isSiteTarget(argumentOf(action));
}

/** On a view, a shot hits only the cells that are known to be occupied. */
function isFutile({ range, side, rules }: State, action: Action): boolean {
  const verb = verbOf(action);
  if (verb !== 'rocket' && verb !== 'shell') return verb === 'ask';
  const owner = enemyOf(side);
  const scores = (cell: number): boolean => isOccupied(range, owner, cell) && !isStruck(range, owner, cell);
  return isBlind(action) && !cellsStruckBy(rules, verb, argumentOf(action)).some(scores);
}

/** Only the match's last turn is searched. Before it, defeat hangs on where the enemy chooses to fire blind. */
export const defenceRules: DefenceRules<State> = {
  endTurn: END,
  triesASecond: () => 40_000,
  pressure: () => 1,
  applies: ({ phase, range, endsAt }) => phase === 'orders' && range.now + TURN_MINUTES >= endsAt,
  combinations: ({ rules }) =>
    SITES.map((site) => Array<Action>(rules.shellsToDisable).fill(siteShot('shell', site))),
  isFutile,
  isBlind,
};
