import { NOBODY, type Seat } from '#worker/core/game.ts';
import { COLUMNS, enemyOf, SIDE_A } from '../rules/field.ts';
import {
  actorOf,
  firstSquadOf,
  healthOf,
  holderOf,
  isPlacing,
  rosterEndOf,
  type State,
} from '../rules/state.ts';
import { remotenessOf } from './estimate.ts';
import type { Evaluator } from './evaluation.ts';

/** From this chance on, a side presses its win home. */
const WON = 0.97;
/** It then gives up nothing for a chance above this, since the last rounds would only be waited out. */
const SAFE = 0.95;
/** What each counts for in its value, which stays under a finished win's. */
const SHARES = { safety: 0.9, harm: 0.07, nearness: 0.02 };

function armyHealthOf(state: State, side: Seat): number {
  let health = 0;
  for (let squad = firstSquadOf(side); squad < rosterEndOf(state, side); squad++)
    health += healthOf(state, squad);
  return health;
}

/** Counts the enemy's losses and not its own, so it wears down a guard that no one squad can beat. */
export function pressing(evaluate: Evaluator, view: State): Evaluator {
  const side = actorOf(view);
  const own = (chance: number): number => (side === SIDE_A ? chance : 1 - chance);
  const enemyHealth = armyHealthOf(view, enemyOf(side));
  return (state) => {
    const chance = evaluate(state);
    if (actorOf(state) === NOBODY) return chance;
    return own(
      SHARES.safety * Math.min(1, own(chance) / SAFE) +
        SHARES.harm * (1 - armyHealthOf(state, enemyOf(side)) / enemyHealth) +
        SHARES.nearness * (1 - remotenessOf(state, side) / COLUMNS),
    );
  };
}

/** Whether the acting side has as good as won. A holder has no need to attack. */
export function isWon(evaluate: Evaluator, view: State): boolean {
  const side = actorOf(view);
  const chance = side === SIDE_A ? evaluate(view) : 1 - evaluate(view);
  return chance >= WON && !isPlacing(view) && holderOf(view) !== side;
}

/** The evaluation, with the bias of the acting side's style. */
export function styled(evaluate: Evaluator, view: State, advanceBias: number): Evaluator {
  if (advanceBias === 0) return evaluate;
  const side = actorOf(view);
  const start = remotenessOf(view, side);
  const perCell = side === SIDE_A ? advanceBias : -advanceBias;
  return (state) => evaluate(state, perCell * (start - remotenessOf(state, side)));
}
