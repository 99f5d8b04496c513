import type { CoachDefinition } from '#worker/coach/definition.ts';
import { battlefieldAi } from '../ai/index.ts';
import type { BattleEvent } from '../rules/events.ts';
import type { Setup } from '../rules/setup.ts';
import type { State } from '../rules/state.ts';
import { compare } from './differences.ts';
import { coachNames } from './names.ts';
import { puzzleRules } from './puzzles.ts';
import { concernIn, stepsOf } from './steps.ts';

export const battlefieldCoach: CoachDefinition<Setup, State, BattleEvent> = {
  ai: battlefieldAi,
  names: coachNames,
  puzzles: puzzleRules,
  linesASecond: 12,
  compare,
  stepsOf,
  concernIn,
};
