import { effortOf, type Level } from '#worker/protocol/levels.ts';
import type { AiDefinition } from './definition.ts';

/** What a level, or the seconds of Custom, come to in one set-up. */
export function levelIn<Setup>(
  ai: AiDefinition<Setup>,
  setup: Setup,
  level: Level | number,
): { readonly seconds: number; readonly lapseChance: number } {
  const { seconds, lapses } = effortOf(level);
  const pace = typeof level === 'number' ? 1 : (ai.pace?.(setup) ?? 1);
  return { seconds: seconds * pace, lapseChance: lapses * (ai.lapseFactor ?? 1) };
}
