import { ActionList } from '../../../src-worker/rules/action-list.ts';
import { END_HALF, kindOf, SHOOT, STRIKE, subjectOf } from '../../../src-worker/rules/battlefield/actions.ts';
import type { AttackEvent, BattleEvent } from '../../../src-worker/rules/battlefield/events.ts';
import { campOf, cellName, distance, enemyOf } from '../../../src-worker/rules/battlefield/field.ts';
import { battlefield } from '../../../src-worker/rules/battlefield/index.ts';
import { Reach } from '../../../src-worker/rules/battlefield/reach.ts';
import {
  actorOf,
  countInReserve,
  countOnField,
  isOnField,
  isPlacing,
  NO_SQUAD,
  outcomeOf,
  placeOf,
  sideOf,
  squadAt,
  squadsOf,
  troopOf,
  type State,
} from '../../../src-worker/rules/battlefield/state.ts';
import { MOST_ON_FIELD } from '../../../src-worker/rules/battlefield/army.ts';
import { TROOP_NAMES } from '../../../src-worker/rules/battlefield/troops.ts';
import { formatPhrase, type Language, type Message } from '../../../src-worker/rules/phrase.ts';
import type { Action } from '../../../src-worker/rules/rules.ts';
import { logWords } from './log-words.ts';
import { words } from './words.ts';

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

export function isAttack(event: BattleEvent): event is AttackEvent {
  return 'target' in event;
}

function planSummary(actions: readonly Action[], state: State): Message {
  if (isPlacing(state)) return { phrase: logWords.planPlacing };
  const side = actorOf(state);
  const events = forecast(state, actions);
  const ending = events.find((event) => event.kind === 'ended');
  if (ending?.winner === side) return { phrase: logWords.planWins };
  if (ending) return { phrase: logWords.planEnds, values: { drawn: ending.winner === null } };
  const withdrawal = events.filter((event) => 'squad' in event).find(({ kind }) => kind === 'withdrew');
  const attacks = events.filter(isAttack);
  if (attacks.length === 0) {
    if (withdrawal) return { phrase: logWords.planWithdraws, values: { name: TROOP_NAMES[withdrawal.type] } };
    return {
      phrase: actions.every((action) => action === END_HALF) ? logWords.planHolds : logWords.planMarches,
    };
  }
  const lossesOf = (loser: number): number =>
    attacks.reduce((sum, { target, killed }) => sum + (sideOf(target.squad) === loser ? killed : 0), 0);
  return { phrase: logWords.planAttacks, values: { killed: lossesOf(enemyOf(side)), lost: lossesOf(side) } };
}

/** A squad in the way is no cover, since an enemy that destroys it marches on. */
function isCampOpen(state: State): boolean {
  const side = actorOf(state);
  const camp = campOf(side);
  return (
    squadAt(state, side, camp) === NO_SQUAD &&
    squadsOf(state, enemyOf(side)).some((squad) => {
      const { speed } = troopOf(state, squad);
      return isOnField(state, squad)
        ? distance(placeOf(state, squad), camp) <= speed
        : new Reach().flood(state, squad, speed).has(camp);
    })
  );
}

/** What a hint does, and the open camp that it leaves, if it does. */
export function explainPlan(actions: readonly Action[], state: State): Message {
  const summary = planSummary(actions, state);
  const left = stateAfter(
    state,
    actions.filter((action) => action !== END_HALF),
  );
  if (isPlacing(state) || outcomeOf(stateAfter(state, actions)) || !isCampOpen(left)) return summary;
  const said = (language: Language): string => formatPhrase(language, summary.phrase, summary.values);
  return { phrase: logWords.planLeavesCamp, values: { summary: { en: said('en'), ru: said('ru') } } };
}

/** What ending the half now would lose or waste, the worst first. */
export function endWarning(state: State): Message | null {
  const side = actorOf(state);
  const onField = countOnField(state, side);
  if (isPlacing(state)) {
    const count = Math.min(countInReserve(state, side), MOST_ON_FIELD - onField);
    return onField > 0 && count > 0 ? { phrase: words.warnUnplaced, values: { count } } : null;
  }
  if (onField === 0) return { phrase: words.warnAbandoned };
  const enemyCamp = campOf(enemyOf(side));
  const canCapture =
    squadAt(state, enemyOf(side), enemyCamp) === NO_SQUAD &&
    squadsOf(state, side).some((squad) => new Reach().flood(state, squad).has(enemyCamp));
  if (canCapture) return { phrase: words.warnCapture };
  if (isCampOpen(state)) return { phrase: words.warnCampOpen };

  const legal = new ActionList();
  battlefield.listActions(state, legal);
  const attacks = legal.toArray().filter((action) => kindOf(action) === STRIKE || kindOf(action) === SHOOT);
  const cells = [...new Set(attacks.map((action) => cellName(subjectOf(action))))];
  return cells.length > 0
    ? { phrase: words.warnAttack, values: { count: cells.length, cells: cells.join(', ') } }
    : null;
}
