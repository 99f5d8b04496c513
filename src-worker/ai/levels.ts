import type { Level } from '#worker/protocol/search.ts';
import type { AiDefinition } from './definition.ts';

export interface Effort {
  /** For a whole turn. */
  readonly seconds: number;
  /** How often a choice falls on the second-best move. */
  readonly slip: number;
}

export const EASY_SECONDS = 0.1;
const USUAL_SLIP = 0.25;

export function effortOf<Setup>(level: Level, ai: AiDefinition<Setup>, setup: Setup): Effort {
  switch (level) {
    case 'easy':
      return { seconds: EASY_SECONDS, slip: ai.easySlip ?? USUAL_SLIP };
    case 'normal':
      return { seconds: 0.3, slip: 0 };
    case 'hard':
      return { seconds: ai.hardSeconds?.(setup) ?? 1, slip: 0 };
  }
}
