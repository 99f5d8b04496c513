import type { Seat } from '#worker/core/game.ts';
import { stretchesOf } from '#worker/core/turns.ts';
import { settings } from '#renderer/app/settings.svelte.ts';
import type { GameSession } from '../session/game-session.svelte.ts';

/** With animation off, playing is a series of jumps, this far apart at normal speed. */
const STILL_MILLISECONDS = 450;

/** Looking through a game's past. Play waits meanwhile, and anything that resumes it closes the replay. */
export class Replay {
  isOpen = $state(false);
  isPlaying = $state(false);
  readonly #session: GameSession;
  readonly #onclose: () => void;
  #run = 0;

  constructor(session: GameSession, onclose: () => void) {
    this.#session = session;
    this.#onclose = onclose;
  }

  open(): void {
    if (this.isOpen) return;
    const { playback } = this.#session;
    const { viewer } = playback;
    this.#session.flow.interrupt().addEventListener('abort', () => {
      this.pause();
      this.isOpen = false;
      if (playback.viewer !== viewer || playback.revealed) playback.showAs(viewer);
      this.#onclose();
    });
    this.isOpen = true;
  }

  close(): void {
    if (this.isOpen) this.#session.flow.resume();
  }

  seek(position: number): void {
    this.open();
    this.pause();
    this.#session.hint = null;
    this.#session.playback.jumpTo(Math.max(0, Math.min(this.#session.match.log.length, position)));
  }

  stepAction(direction: 1 | -1): void {
    this.seek(this.#session.playback.position + direction);
  }

  stepTurn(direction: 1 | -1): void {
    const { playback } = this.#session;
    const { log } = this.#session.match;
    const starts = stretchesOf(log).map((stretch) => stretch.start);
    this.seek(
      direction > 0
        ? (starts.find((start) => start > playback.position) ?? log.length)
        : (starts.findLast((start) => start < playback.position) ?? 0),
    );
  }

  /** Only a finished game may be seen through other eyes. */
  seeAs(viewer: Seat | 'everything'): void {
    const { match, playback } = this.#session;
    if (!match.outcome) return;
    this.#session.hint = null;
    if (viewer === 'everything') playback.showAs(Math.max(0, playback.viewer), true);
    else playback.showAs(viewer);
  }

  async play(): Promise<void> {
    const { playback } = this.#session;
    const { log } = this.#session.match;
    this.seek(playback.position < log.length ? playback.position : 0);
    const run = this.#run;
    this.isPlaying = true;
    while (playback.position < log.length) {
      await playback.playTo(playback.position + 1);
      const rest = settings.tempo === 0 ? STILL_MILLISECONDS / settings.current.speed : 0;
      await new Promise((resolve) => setTimeout(resolve, rest));
      if (run !== this.#run) return;
    }
    this.isPlaying = false;
  }

  pause(): void {
    this.#run++;
    this.isPlaying = false;
    this.#session.playback.stop();
  }
}
