import { ActionList, type Action } from '#worker/core/game.ts';
import type { Message } from '#worker/core/phrase.ts';
import { kindOf, SHOOT, STRIKE, subjectOf } from '#worker/games/battlefield/rules/actions.ts';
import type { BattleEvent } from '#worker/games/battlefield/rules/events.ts';
import { campOf, cellName, distance, enemyOf } from '#worker/games/battlefield/rules/field.ts';
import { battlefield } from '#worker/games/battlefield/rules/index.ts';
import { Reach } from '#worker/games/battlefield/rules/reach.ts';
import {
  actorOf,
  countInReserve,
  countOnField,
  fieldLimitOf,
  isOnField,
  isPlacing,
  NO_SQUAD,
  overruns,
  placeOf,
  sideOf,
  speedOf,
  squadAt,
  squadsOf,
  type Squad,
  type State,
} from '#worker/games/battlefield/rules/state.ts';
import { words } from '../words/screen.ts';

/** The position after legal `actions`. */
export function stateAfter(state: State, actions: readonly Action[], events?: BattleEvent[]): State {
  const after = state.slice();
  for (const action of actions) battlefield.apply(after, action, events);
  return after;
}

/** What legal `actions` would bring about. */
export function forecast(state: State, actions: readonly Action[]): BattleEvent[] {
  const events: BattleEvent[] = [];
  stateAfter(state, actions, events);
  return events;
}

/** B20, B24: whether the enemy's camp would fall as soon as the squad marched in. */
function takesCampOnEntry(state: State, squad: Squad): boolean {
  const enemy = enemyOf(sideOf(squad));
  const guard = squadAt(state, enemy, campOf(enemy));
  return guard === NO_SQUAD || (placeOf(state, squad) !== campOf(enemy) && overruns(state, squad, guard));
}

/** A squad in the way is no cover, since an enemy that destroys it marches on. */
function isCampOpen(state: State): boolean {
  const side = actorOf(state);
  const camp = campOf(side);
  return squadsOf(state, enemyOf(side)).some((squad) => {
    if (!takesCampOnEntry(state, squad)) return false;
    const speed = speedOf(state, squad);
    return isOnField(state, squad)
      ? distance(placeOf(state, squad), camp) <= speed
      : new Reach().flood(state, squad, speed).has(camp);
  });
}

/** What ending the half now would lose or waste, the worst first. */
export function endWarning(state: State): Message | null {
  const side = actorOf(state);
  const onField = countOnField(state, side);
  if (isPlacing(state)) {
    const count = Math.min(countInReserve(state, side), fieldLimitOf(state) - onField);
    return onField > 0 && count > 0 ? { phrase: words.warnUnplaced, values: { count } } : null;
  }
  if (onField === 0) return { phrase: words.warnAbandoned };
  const enemyCamp = campOf(enemyOf(side));
  const canCapture = squadsOf(state, side).some(
    (squad) => takesCampOnEntry(state, squad) && new Reach().flood(state, squad).has(enemyCamp),
  );
  if (canCapture) return { phrase: words.warnCapture };
  if (isCampOpen(state))
    return {
      phrase: squadAt(state, side, campOf(side)) === NO_SQUAD ? words.warnCampOpen : words.warnGuardWeak,
    };

  const legal = new ActionList();
  battlefield.listActions(state, legal);
  const attacks = legal.toArray().filter((action) => kindOf(action) === STRIKE || kindOf(action) === SHOOT);
  const cells = [...new Set(attacks.map((action) => cellName(subjectOf(action))))];
  return cells.length > 0
    ? { phrase: words.warnAttack, values: { count: cells.length, cells: cells.join(', ') } }
    : null;
}
