import { isCovered } from '#renderer/app/shortcuts.svelte.ts';
import type { GameSession } from '../session/game-session.svelte.ts';

const TICK_MILLISECONDS = 200;

/** Runs a game's clock while the calling component lives: only while a person may give orders, and no dialog is open. */
export function useClock(session: () => GameSession): void {
  $effect(() => {
    const open = session();
    const { clock, flow } = open;
    if (!clock) return undefined;
    let last = performance.now();
    const timer = setInterval(() => {
      const now = performance.now();
      const seat = flow.canAct && !isCovered() ? open.match.actor : null;
      if (clock.tick(seat, now - last)) open.loseOnTime();
      last = now;
    }, TICK_MILLISECONDS);
    return () => clearInterval(timer);
  });
}
