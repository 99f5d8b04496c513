import type { AttackEvent } from '#worker/games/battlefield/rules/events.ts';

/** At normal speed: how long a blow holds the playback, and how much of that passes before it lands. */
export const BLOW_TIMES = {
  struck: { milliseconds: 580, flight: 240 },
  'struck-back': { milliseconds: 500, flight: 170 },
  overran: { milliseconds: 440, flight: 140 },
  shot: { milliseconds: 740, flight: 440 },
} as const satisfies Record<AttackEvent['kind'], { milliseconds: number; flight: number }>;

/** The value of the `--impact` that a blow's animations are timed by. */
export const impactOf = ({ kind }: AttackEvent): string =>
  `calc(${BLOW_TIMES[kind].flight}ms * var(--tempo))`;
