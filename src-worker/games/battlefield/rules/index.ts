import type { Game } from '#worker/core/game.ts';
import { listActions } from './actions.ts';
import type { BattleEvent } from './events.ts';
import { formatAction, parseAction } from './notation.ts';
import { apply, openBattle } from './play.ts';
import { refusal, refusalWords, type BattleRefusal } from './refusals.ts';
import { RULE_TABLES } from './ruleset.ts';
import { completeHeaders, readSetup, writeSetup, type Setup } from './setup.ts';
import { actorOf, outcomeOf, roundOf, type State } from './state.ts';

export const battlefield: Game<Setup, State, BattleEvent, BattleRefusal> = {
  id: 'battlefield',
  seats: 2,
  ruleTables: RULE_TABLES,
  refusalWords,
  completeHeaders,
  readSetup,
  writeSetup,
  createState: openBattle,
  copyState: (from, to) => to.set(from),
  actor: actorOf,
  turn: roundOf,
  outcome: outcomeOf,
  listActions,
  refusal,
  apply,
  formatAction: (_state, action) => formatAction(action),
  parseAction: (_state, words) => parseAction(words),
};
