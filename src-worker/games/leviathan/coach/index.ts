import type { CoachDefinition } from '#worker/coach/definition.ts';
import { leviathanAi } from '../ai/index.ts';
import type { Event } from '../rules/events.ts';
import type { Setup } from '../rules/setup.ts';
import type { State } from '../rules/state.ts';
import { coachNames } from './names.ts';

const words = { phrase: { en: 'To be written.', ru: 'Будет написано.' } };

export const leviathanCoach: CoachDefinition<Setup, State, Event> = {
  ai: leviathanAi,
  names: coachNames,
  puzzles: { goalsOf: () => [], shortfall: () => words, ideaOf: () => '' },
  linesASecond: 40,
  compare: () => [],
  stepsOf: (_view, actions) => [{ actions, reason: words }],
  concernIn: () => words,
};
