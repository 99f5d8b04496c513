import type { Action } from '#worker/core/game.ts';
import { formatPhrase, type Language, type Message } from '#worker/core/phrase.ts';
import { END_HALF } from '#worker/games/battlefield/rules/actions.ts';
import { enemyOf } from '#worker/games/battlefield/rules/field.ts';
import { actorOf, isPlacing, outcomeOf, sideOf, type State } from '#worker/games/battlefield/rules/state.ts';
import { TROOP_NAMES } from '#worker/games/battlefield/rules/troops.ts';
import { forecast, isAttack, isCampOpen, stateAfter } from '../input/forecast.ts';
import { logWords } from './log.ts';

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
