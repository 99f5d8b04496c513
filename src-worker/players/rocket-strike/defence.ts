import { argumentOf, END, isSiteTarget, siteShot, verbOf } from '../../rules/rocket-strike/actions.ts';
import { enemyOf, isOccupied, isStruck, SITES } from '../../rules/rocket-strike/range/range.ts';
import { cellsStruckBy, SHELLS_TO_DISABLE } from '../../rules/rocket-strike/range/shots.ts';
import { TURN_MINUTES, type State } from '../../rules/rocket-strike/state.ts';
import type { Action } from '../../rules/rules.ts';
import type { DefenceRules } from '../defence.ts';

function isBlind(action: Action): boolean {
  const verb = verbOf(action);
  return (verb === 'rocket' || verb === 'shell') && !isSiteTarget(argumentOf(action));
}

/** On a view, a shot hits only the cells that are known to be occupied. */
function isFutile({ range, side }: State, action: Action): boolean {
  const verb = verbOf(action);
  if (verb !== 'rocket' && verb !== 'shell') return verb === 'ask';
  const owner = enemyOf(side);
  const scores = (cell: number): boolean => isOccupied(range, owner, cell) && !isStruck(range, owner, cell);
  return isBlind(action) && !cellsStruckBy(verb, argumentOf(action)).some(scores);
}

/** Only the match's last turn is searched. Before it, defeat hangs on where the enemy chooses to fire blind. */
export const defenceRules: DefenceRules<State> = {
  endTurn: END,
  triesASecond: () => 40_000,
  pressure: () => 1,
  applies: ({ phase, range, endsAt }) => phase === 'orders' && range.now + TURN_MINUTES >= endsAt,
  combinations: () => SITES.map((site) => Array<Action>(SHELLS_TO_DISABLE).fill(siteShot('shell', site))),
  isFutile,
  isBlind,
};
