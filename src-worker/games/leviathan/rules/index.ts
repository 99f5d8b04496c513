import { CHANCE, NOBODY, type Game } from '#worker/core/game.ts';
import type { Event } from './events.ts';
import { isWon } from './goals.ts';
import { expandLevel } from './ladder.ts';
import { listActions, refusal } from './legality.ts';
import { formatAction, parseAction } from './notation.ts';
import { apply, createState } from './play.ts';
import { refusalWords, type Refusal } from './refusals.ts';
import { RULE_TABLES } from './ruleset.ts';
import { readSetup, writeSetup, type Setup } from './setup.ts';
import { copyState, type State } from './state.ts';

const PLAYER = 0;

export const leviathan: Game<Setup, State, Event, Refusal> = {
  id: 'leviathan',
  seats: 1,
  ruleTables: RULE_TABLES,
  refusalWords,

  completeHeaders: expandLevel,
  readSetup,
  writeSetup,
  createState,
  copyState,

  actor(state) {
    if (state.ending) return NOBODY;
    return state.phase === 'rolling' ? CHANCE : PLAYER;
  },
  turn: (state) => state.turn,
  outcome: (state) => state.ending && { winner: isWon(state) ? PLAYER : null, cause: state.ending },

  listActions,
  refusal,
  apply,
  isIrreversible: (state) => state.phase === 'rolling' && !state.undoRolls,
  formatAction,
  parseAction,
};
