import type { CoachDefinition, Line } from '#worker/coach/definition.ts';
import { pebblesAi } from './ai.ts';
import type { Setup, State } from './rules.ts';
import { words } from './words.ts';

const leaves = ({ left }: State) => ({ phrase: words.left, values: { left } });
const isSafe = ({ orders: { after } }: Line<State>) => after.left % (after.most + 1) === 0;

export const pebblesCoach: CoachDefinition<Setup, State> = {
  ai: pebblesAi,
  names: { ideas: { count: words.name }, goals: { win: words.tagline } },
  puzzles: { goalsOf: () => [], shortfall: () => null, ideaOf: () => 'count' },
  linesASecond: 1,
  compare(worse, better) {
    if (isSafe(worse) || !isSafe(better)) return [];
    const [fault, remedy] = [worse, better].map(({ orders }) => leaves(orders.after));
    return [{ idea: 'count', weight: 1, fault, remedy, concern: leaves(worse.orders.before) }];
  },
  stepsOf: (view, actions, lines) => [{ actions, reason: leaves(lines?.planned.orders.after ?? view) }],
  concernIn: leaves,
};
