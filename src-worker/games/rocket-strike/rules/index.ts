import { CHANCE, NOBODY, RESIGN, type Action, type Game, type Seat } from '#worker/core/game.ts';
import { verbOf } from './actions.ts';
import { apply } from './play.ts';
import { listActions, refusal } from './choices.ts';
import { outcome } from './ending.ts';
import type { GameEvent } from './events.ts';
import { formatAction, parseAction } from './notation.ts';
import { isAnswerDue } from './range/radar.ts';
import { enemyOf } from './range/range.ts';
import { refusalWords, type Why } from './refusals.ts';
import { ROUND_MINUTES, RULE_TABLES, TURN_MINUTES } from './ruleset.ts';
import { secrets } from './secrets.ts';
import { readSetup, writeSetup, type Setup } from './setup.ts';
import { copyState, createState, type State } from './state.ts';

function actor({ phase, side }: State): Seat {
  if (phase === 'orders' || phase === 'hiding') return side;
  return phase === 'over' ? NOBODY : CHANCE;
}

/** Counts rounds. */
function turn({ phase, range, endsAt }: State): number {
  if (phase === 'hiding' || phase === 'starter') return 0;
  return Math.floor(Math.min(range.now, endsAt - 1) / ROUND_MINUTES) + 1;
}

/** Undo never passes a layout, a roll, a shot, or the end of a turn that brings a radar answer. */
function isIrreversible(state: State, action: Action): boolean {
  if (action === RESIGN) return false;
  if (state.phase !== 'orders') return true;
  const verb = verbOf(action);
  if (verb === 'end') return isAnswerDue(state.range, enemyOf(state.side), state.range.now + TURN_MINUTES);
  return verb === 'rocket' || verb === 'shell';
}

export const rocketStrike: Game<Setup, State, GameEvent, Why> = {
  id: 'rocket-strike',
  seats: 2,
  ruleTables: RULE_TABLES,
  refusalWords,
  secrets,
  completeHeaders: (chosen) => chosen,
  readSetup,
  writeSetup,
  createState,
  copyState,
  actor,
  turn,
  outcome,
  listActions,
  refusal,
  apply,
  isIrreversible,
  formatAction,
  parseAction,
};
