import type { CoachDefinition } from '#worker/coach/definition.ts';
import { steamDieselAi } from '../ai/index.ts';
import type { GameEvent } from '../rules/events.ts';
import type { Setup } from '../rules/setup.ts';
import type { State } from '../rules/state.ts';
import { coachNames } from './names.ts';

const words = { phrase: { en: 'To be written.', ru: 'Будет написано.' } };

export const steamDieselCoach: CoachDefinition<Setup, State, GameEvent> = {
  ai: steamDieselAi,
  names: coachNames,
  puzzles: { goalsOf: () => [], shortfall: () => words, ideaOf: () => '' },
  linesASecond: 6,
  compare: () => [],
  stepsOf: (_view, actions) => [{ actions, reason: words }],
  concernIn: () => words,
};
