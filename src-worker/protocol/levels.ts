import type { Phrase } from '#worker/core/phrase.ts';

export const LEVELS = ['novice', 'easy', 'casual', 'normal', 'skilled', 'strong', 'hard', 'master'] as const;
export type Level = (typeof LEVELS)[number];

export const LEVEL_NAMES: Readonly<Record<Level, Phrase>> = {
  novice: { en: 'Novice', ru: 'Новичок' },
  easy: { en: 'Easy', ru: 'Лёгкий' },
  casual: { en: 'Casual', ru: 'Любитель' },
  normal: { en: 'Normal', ru: 'Средний' },
  skilled: { en: 'Skilled', ru: 'Умелый' },
  strong: { en: 'Strong', ru: 'Сильный' },
  hard: { en: 'Hard', ru: 'Трудный' },
  master: { en: 'Master', ru: 'Мастер' },
};

/** What a seat of the computer's can be set to. */
export const SEAT_LEVELS = [...LEVELS, 'custom'] as const;

export interface Effort {
  /** The thinking for a whole turn. A game with large maps may take a multiple of it. */
  readonly seconds: number;
  /** The chance that a piece is played as a beginner would. Each game has its own multiple of it. */
  readonly lapses: number;
  /**
   * Whether the window gives it that much real time, on every worker. Otherwise its seconds stand for a count of
   * nodes, as they always do in the arena, and it is as strong on one machine as on another.
   */
  readonly isTimed: boolean;
}

export const EFFORTS: Readonly<Record<Level, Effort>> = {
  novice: { seconds: 0.001, lapses: 0.9, isTimed: false },
  easy: { seconds: 0.007, lapses: 0.57, isTimed: false },
  casual: { seconds: 0.016, lapses: 0.4, isTimed: false },
  normal: { seconds: 0.04, lapses: 0.26, isTimed: false },
  skilled: { seconds: 0.1, lapses: 0.15, isTimed: false },
  strong: { seconds: 0.3, lapses: 0.07, isTimed: false },
  hard: { seconds: 1, lapses: 0, isTimed: true },
  master: { seconds: 3, lapses: 0, isTimed: true },
};

/** For a level, or for the seconds of Custom. */
export function effortOf(level: Level | number): Effort {
  return typeof level === 'number' ? { seconds: level, lapses: 0, isTimed: true } : EFFORTS[level];
}
