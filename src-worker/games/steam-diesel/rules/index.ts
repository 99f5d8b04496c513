import type { Game } from '#worker/core/game.ts';
import { startState } from './deployment.ts';
import { apply } from './play.ts';
import type { GameEvent } from './events.ts';
import { listActions } from './listing.ts';
import { formatAction, parseAction } from './notation.ts';
import { refusal, refusalWords, type Why } from './refusals.ts';
import { RULE_TABLES } from './ruleset.ts';
import { completeHeaders, readSetup, writeSetup, type Setup } from './setup.ts';
import { copyState, type State } from './state.ts';

export const steamDiesel: Game<Setup, State, GameEvent, Why> = {
  id: 'steam-diesel',
  seats: 2,
  ruleTables: RULE_TABLES,
  refusalWords,
  completeHeaders,
  readSetup,
  writeSetup,
  createState: startState,
  copyState,
  actor: (state) => state.actor,
  turn: (state) => state.turn,
  outcome: ({ winner, cause }) => cause && { winner, cause },
  listActions,
  refusal,
  apply,
  formatAction,
  parseAction,
};
