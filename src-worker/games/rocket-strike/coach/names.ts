import type { CoachNames } from '#worker/protocol/coach.ts';

export const coachNames = { ideas: {}, goals: {} } satisfies CoachNames;
