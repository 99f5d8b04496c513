import type { CoachDefinition } from '#worker/coach/definition.ts';
import { rocketStrikeAi } from '../ai/index.ts';
import type { GameEvent } from '../rules/events.ts';
import type { Setup } from '../rules/setup.ts';
import type { State } from '../rules/state.ts';
import { compare } from './differences.ts';
import { coachNames } from './names.ts';
import { puzzles } from './puzzles.ts';
import { concernIn, stepsOf } from './steps.ts';

export const rocketStrikeCoach: CoachDefinition<Setup, State, GameEvent> = {
  ai: rocketStrikeAi,
  names: coachNames,
  puzzles,
  linesASecond: 40,
  compare,
  stepsOf,
  concernIn,
};
