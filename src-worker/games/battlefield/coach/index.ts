import type { CoachDefinition } from '#worker/coach/definition.ts';
import { battlefieldAi } from '../ai/index.ts';
import type { BattleEvent } from '../rules/events.ts';
import type { Setup } from '../rules/setup.ts';
import type { State } from '../rules/state.ts';
import { coachNames } from './names.ts';

const words = { phrase: { en: 'To be written.', ru: 'Будет написано.' } };

export const battlefieldCoach: CoachDefinition<Setup, State, BattleEvent> = {
  ai: battlefieldAi,
  names: coachNames,
  puzzles: { goalsOf: () => [], shortfall: () => words, ideaOf: () => '' },
  linesASecond: 6,
  compare: () => [],
  stepsOf: (_view, actions) => [{ actions, reason: words }],
  concernIn: () => words,
};
