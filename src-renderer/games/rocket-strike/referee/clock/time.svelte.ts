import { untrack } from 'svelte';
import { SECOND } from '#worker/games/rocket-strike/referee/clock.ts';

const TICK_MILLISECONDS = 200;

/** Calls `tick` with the time of day, several times a second, while the calling component lives. */
export function useTicks(tick: (now: number) => void): void {
  $effect(() => {
    untrack(() => tick(Date.now()));
    const timer = setInterval(() => tick(Date.now()), TICK_MILLISECONDS);
    return () => clearInterval(timer);
  });
}

const twoDigits = (count: number): string => String(count).padStart(2, '0');

/** Such as `1:05:09`. */
export function elapsed(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / SECOND);
  const minutes = Math.floor(seconds / 60);
  return `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}:${twoDigits(seconds % 60)}`;
}

/** Such as `19:59`. Rounded up, so that it shows zero only once the timer has run out. */
export function countdown(milliseconds: number): string {
  return elapsed(Math.ceil(milliseconds / SECOND) * SECOND).replace(/^0:/, '');
}

const dayClock = new Intl.DateTimeFormat('en', { timeStyle: 'short', hourCycle: 'h23' });

export function timeOfDay(moment: number): string {
  return dayClock.format(moment);
}
