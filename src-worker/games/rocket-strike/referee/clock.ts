export const SECOND = 1000;
export const MINUTE = 60 * SECOND;

export type Phase = 'ready' | 'running' | 'paused' | 'over';

/**
 * The match clock, in milliseconds. It is read off the time of day and never counted in ticks, so that
 * neither sleep nor a restart can stop it.
 */
export type Clock = {
  readonly phase: Phase;
  /** What it showed at the moment `at`. */
  readonly time: number;
  readonly at: number;
  readonly length: number;
};

export function timeAt({ phase, time, at, length }: Clock, now: number): number {
  return phase === 'running' ? Math.min(length, time + Math.max(0, now - at)) : time;
}

/** When a running clock shows `time`. */
export function momentOf(clock: Clock, time: number): number {
  return clock.at + time - clock.time;
}

/** K9: the first call of the Gunsmith after `time`. */
export function nextCall(time: number, period: number): number {
  return (Math.floor(time / period) + 1) * period;
}
