import type { CoachDefinition } from '#worker/coach/definition.ts';
import { steamDieselAi } from '../ai/index.ts';
import type { GameEvent } from '../rules/events.ts';
import type { Setup } from '../rules/setup.ts';
import type { State } from '../rules/state.ts';
import { compare } from './differences.ts';
import { coachNames } from './names.ts';
import { puzzles } from './puzzles.ts';
import { concernIn, stepsOf } from './steps.ts';

export const steamDieselCoach: CoachDefinition<Setup, State, GameEvent> = {
  ai: steamDieselAi,
  names: coachNames,
  puzzles,
  linesASecond: 6,
  compare,
  stepsOf,
  concernIn,
};
