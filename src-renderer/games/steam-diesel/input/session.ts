import type { GameEvent } from '#worker/games/steam-diesel/rules/events.ts';
import type { Setup } from '#worker/games/steam-diesel/rules/setup.ts';
import type { State } from '#worker/games/steam-diesel/rules/state.ts';
import type { SessionView } from '#renderer/play/session/session-view.ts';

export type SteamDieselSession = SessionView<Setup, State, GameEvent>;

/** The events on show since the `count`-th latest turn began. */
export function latestTurns({ playback }: SteamDieselSession, count: number): GameEvent[] {
  const events: GameEvent[] = [];
  for (let end = playback.position, begun = 0; end > 0 && begun < count; end--) {
    const ofAction = playback.eventsBetween(end - 1, end);
    if (ofAction.some(({ kind }) => kind === 'turn')) begun++;
    events.unshift(...ofAction);
  }
  return events;
}
