import type { Action } from '#worker/core/game.ts';
import { whyIllegal } from '#worker/core/notation.ts';
import type { Message } from '#worker/core/phrase.ts';
import {
  enter,
  lift,
  move,
  place,
  shoot,
  strike,
  withdraw,
} from '#worker/games/battlefield/rules/actions.ts';
import {
  cellName,
  CELLS,
  depthOf,
  distance,
  enemyOf,
  type Cell,
} from '#worker/games/battlefield/rules/field.ts';
import { battlefield } from '#worker/games/battlefield/rules/index.ts';
import { Reach } from '#worker/games/battlefield/rules/reach.ts';
import {
  healthOf,
  isOnField,
  isPlacing,
  NO_SQUAD,
  opponentOf,
  overruns,
  placeOf,
  rosterNumberOf,
  sideOf,
  squadAt,
  stepsOf,
  volleysOf,
  type Squad,
  type State,
} from '#worker/games/battlefield/rules/state.ts';
import { words } from '../words/screen.ts';

/** What pointing a squad at something would do: legal actions, or the reason why there are none. */
export type Intent =
  | { readonly actions: readonly Action[]; readonly refusal?: undefined }
  | { readonly actions?: undefined; readonly refusal: Message };

function checked(state: State, actions: readonly Action[]): Intent {
  const trial = state.slice();
  for (const [index, action] of actions.entries()) {
    // A march may win the battle before its last step.
    if (index > 0 && battlefield.outcome(trial)) return { actions: actions.slice(0, index) };
    const refusal = whyIllegal(battlefield, trial, action);
    if (refusal) return { refusal };
    battlefield.apply(trial, action);
  }
  return { actions };
}

function pathTo(reach: Reach, cell: Cell): Action[] {
  return Array.from({ length: reach.stepsTo(cell) }, (_, index) => reach.stepToward(cell, index + 1));
}

/** The cells in reach, the nearest first. */
function cellsOf(reach: Reach): Cell[] {
  return [...reach.cells.subarray(0, reach.count)];
}

function volley(state: State, reach: Reach, target: Cell): Intent | undefined {
  return cellsOf(reach)
    .map((cell) => checked(state, [...pathTo(reach, cell), shoot(cell, target)]))
    .find((intent) => intent.actions);
}

function whyOutOfReach(state: State, squad: Squad, cell: Cell): Message {
  const enemy = squadAt(state, enemyOf(sideOf(squad)), cell);
  if (enemy !== NO_SQUAD && overruns(state, enemy, squad)) {
    const values = { cell: cellName(cell), theirs: healthOf(state, enemy), own: healthOf(state, squad) };
    return { phrase: words.tooWeak, values };
  }
  const steps = stepsOf(state, squad);
  const needed = new Reach().flood(state, squad, CELLS.length).stepsTo(cell);
  const from = placeOf(state, squad);
  const firstStep = isOnField(state, squad) ? move(from, cell) : enter(rosterNumberOf(squad), cell);
  const plainly = isOnField(state, squad)
    ? steps === 0 || (opponentOf(state, squad) !== NO_SQUAD && distance(from, cell) === 1)
    : needed < 0;
  const refusal = plainly ? whyIllegal(battlefield, state, firstStep) : null;
  return (
    refusal ?? {
      phrase: needed < 0 ? words.noWay : words.tooFar,
      values: { cell: cellName(cell), needed, steps },
    }
  );
}

/**
 * Sends the squad to a cell. If an enemy is there it overruns it, which keeps the attack. Failing that it attacks: with
 * a volley from the nearest cell that allows one, or else with a charge. With `marchOnly` it walks in and holds its attack.
 */
export function intentAt(state: State, squad: Squad, cell: Cell, marchOnly = false): Intent {
  const from = placeOf(state, squad);
  if (isPlacing(state)) {
    return checked(state, [
      ...(isOnField(state, squad) ? [lift(from)] : []),
      place(rosterNumberOf(squad), cell),
    ]);
  }
  if (cell === from) return checked(state, [strike(cell)]);

  const reach = new Reach().flood(state, squad);
  const enemy = squadAt(state, enemyOf(sideOf(squad)), cell);
  const attacks = !marchOnly && enemy !== NO_SQUAD && !(reach.has(cell) && overruns(state, squad, enemy));
  const shoots = attacks && volleysOf(state, squad) > 0;
  const shot = shoots ? volley(state, reach, cell) : undefined;
  if (shot) return shot;
  if (!reach.has(cell)) {
    return shoots && isOnField(state, squad)
      ? checked(state, [shoot(from, cell)])
      : { refusal: whyOutOfReach(state, squad, cell) };
  }
  const charge = attacks ? checked(state, [...pathTo(reach, cell), strike(cell)]) : undefined;
  return charge?.actions ? charge : checked(state, pathTo(reach, cell));
}

/** Takes a squad on the field off it: back into reserve in round zero, and out by the nearest way after that. */
export function intentToLeave(state: State, squad: Squad): Intent {
  const from = placeOf(state, squad);
  if (isPlacing(state)) return checked(state, [lift(from)]);
  const reach = new Reach().flood(state, squad, stepsOf(state, squad) - 1);
  const exit = cellsOf(reach).find((cell) => depthOf(sideOf(squad), cell) === 0) ?? from;
  return checked(state, [...pathTo(reach, exit), withdraw(exit)]);
}
