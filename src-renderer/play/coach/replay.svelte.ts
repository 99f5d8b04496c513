import { branchOf } from '#worker/core/branch.ts';
import type { Action, Seat } from '#worker/core/game.ts';
import type { LogEntry, Match } from '#worker/core/match.ts';
import { whyIllegal } from '#worker/core/notation.ts';
import type { Phrase } from '#worker/core/phrase.ts';
import { stretchesOf } from '#worker/core/turns.ts';
import { settings } from '#renderer/app/settings.svelte.ts';
import type { GameSession } from '../session/game-session.svelte.ts';
import { coachWords } from './words.ts';

/** With animation off, playing is a series of jumps, this far apart at normal speed. */
const STILL_MILLISECONDS = 450;

/** What might be played after `start` actions of the game, as `seat` sees it. */
interface Sideline {
  readonly start: number;
  readonly seat: Seat;
  readonly actions: readonly Action[];
  readonly caption: Phrase;
}

/** Looking through a game's past, or through a line that branches from it. Play waits meanwhile, and anything that resumes it closes the replay. */
export class Replay {
  isOpen = $state(false);
  isPlaying = $state(false);
  line: (Sideline & { readonly match: Match }) | null = $state.raw(null);
  readonly #session: GameSession;
  readonly #onclose: () => void;
  #run = 0;

  constructor(session: GameSession, onclose: () => void) {
    this.#session = session;
    this.#onclose = onclose;
  }

  /** The positions that can be shown: from `first` to the end of `log`. */
  get first(): number {
    return this.line?.start ?? 0;
  }

  get log(): readonly LogEntry[] {
    return (this.line ?? this.#session).match.log;
  }

  open(): void {
    if (this.isOpen) return;
    const { playback } = this.#session;
    const { viewer } = playback;
    this.#session.flow.interrupt().addEventListener('abort', () => {
      this.pause();
      this.#leaveLine();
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
    this.#session.plan = null;
    this.#session.playback.jumpTo(Math.max(this.first, Math.min(this.log.length, position)));
  }

  showGame(position: number): void {
    this.#leaveLine();
    this.seek(position);
  }

  /**
   * Plays a line from `skipped` actions into it. An unfinished game's is played on a branch, which holds no secret of
   * another seat's. It ends where its imagined world and that branch part ways.
   */
  showLine(line: Sideline, skipped = 0): void {
    this.showGame(line.start);
    const match = branchOf(this.#session.match, line.start, line.seat, line.start);
    const start = match.log.length;
    for (const action of line.actions) {
      if (whyIllegal(match.game, match.state, action)) break;
      match.play(action);
    }
    this.line = { ...line, start, match };
    this.#session.playback.follow(match, Math.min(start + skipped, match.log.length));
    void this.play();
  }

  stepAction(direction: 1 | -1): void {
    this.seek(this.#session.playback.position + direction);
  }

  stepTurn(direction: 1 | -1): void {
    const { playback } = this.#session;
    const { log } = this;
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
    // The other person in such a branch is still playing the match that it came from.
    const isLent =
      match.game.secrets && this.#session.stored.people.length > 1 && !playback.opensTo(playback.viewer);
    if (isLent && viewer !== playback.viewer) return this.#session.refuse({ phrase: coachWords.lentSecrets });
    this.#session.plan = null;
    if (viewer === 'everything') playback.showAs(Math.max(0, playback.viewer), true);
    else playback.showAs(viewer);
  }

  async play(): Promise<void> {
    const { playback } = this.#session;
    const { log } = this;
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

  #leaveLine(): void {
    if (!this.line) return;
    const { playback, match } = this.#session;
    playback.follow(null, Math.min(this.line.start, match.log.length));
    this.line = null;
  }
}
