import * as v from 'valibot';
import type { Seat } from '#worker/core/game.ts';
import type { NewGame } from '#worker/protocol/bridge.ts';
import type { StoredGame } from '../session/stored-game.svelte.ts';

export const CLOCK_EXTRA = 'gameClock';
/** The extra of a game whose last action, a resignation, is a fall of the flag. */
export const TIME_LOSS_EXTRA = 'lostOnTime';

export const SECOND = 1000;
const MINUTE = 60 * SECOND;
/** A longer gap between two ticks is a computer that slept, and not a player who thought. */
const LONGEST_TICK = 2 * SECOND;

const controlSchema = v.object({ minutes: v.number(), increment: v.number() });
const clockSchema = v.object({
  ...controlSchema.entries,
  /** Milliseconds by seat. */
  used: v.optional(v.array(v.number()), [0, 0]),
  /** The furthest turn reached, so that undo takes no increment away and redo adds none. */
  turns: v.optional(v.number(), 0),
});

/** Each person's minutes for the game, and the seconds that each turn adds. */
export type TimeControl = v.InferOutput<typeof controlSchema>;

export const TIME_CONTROLS: readonly TimeControl[] = [
  { minutes: 3, increment: 5 },
  { minutes: 5, increment: 10 },
  { minutes: 10, increment: 15 },
  { minutes: 20, increment: 30 },
  { minutes: 45, increment: 60 },
];

export function timeControlIn(extras: NewGame['extras']): TimeControl | null {
  const parsed = v.safeParse(controlSchema, extras[CLOCK_EXTRA]);
  return parsed.success ? parsed.output : null;
}

/** The game clock. It times only people, since a level of the computer's has its own time. */
export class GameClock {
  /** The seat whose time ran at the last tick. */
  running: Seat | null = $state(null);
  readonly #stored: StoredGame;
  #reading: v.InferOutput<typeof clockSchema>;
  #unsaved = 0;

  /** Null for a game without a clock. */
  static of(stored: StoredGame): GameClock | null {
    const parsed = v.safeParse(clockSchema, stored.extras[CLOCK_EXTRA]);
    return parsed.success ? new GameClock(stored, parsed.output) : null;
  }

  constructor(stored: StoredGame, reading: v.InferOutput<typeof clockSchema>) {
    this.#stored = stored;
    this.#reading = $state.raw(reading);
  }

  /** In milliseconds. */
  left(seat: Seat): number {
    const { minutes, increment, used, turns } = this.#reading;
    return Math.max(0, minutes * MINUTE + turns * increment * SECOND - (used[seat] ?? 0));
  }

  /** Charges the time since the last tick to `seat`, or to nobody. It is stored once a second. True if the flag has fallen. */
  tick(seat: Seat | null, milliseconds: number): boolean {
    this.running = seat;
    if (seat === null) return false;
    const stored = this.#stored;
    const spent = Math.round(Math.min(milliseconds, LONGEST_TICK));
    const { used, turns } = this.#reading;
    this.#reading = {
      ...this.#reading,
      used: stored.seats.map((_, each) => (used[each] ?? 0) + (each === seat ? spent : 0)),
      turns: Math.max(turns, stored.match.turn),
    };
    const hasFallen = this.left(seat) === 0;
    this.#unsaved += spent;
    if (hasFallen || this.#unsaved >= SECOND) {
      this.#unsaved = 0;
      stored.setExtra(CLOCK_EXTRA, this.#reading);
    }
    return hasFallen;
  }
}
