import type { Seat } from '#worker/core/game.ts';
import { stretchesOf } from '#worker/core/turns.ts';
import { settings } from '#renderer/app/settings.svelte.ts';
import type { Table } from '../session/game-session.svelte.ts';

/** With animation off, playing is a series of jumps, this far apart at normal speed. */
const STILL_MILLISECONDS = 450;

/** Looking through a game's past. Play waits meanwhile, and anything that resumes it closes the replay. */
export class Replay {
  isOpen = $state(false);
  isPlaying = $state(false);
  readonly #table: Table;
  readonly #onclose: () => void;
  #run = 0;

  constructor(table: Table, onclose: () => void) {
    this.#table = table;
    this.#onclose = onclose;
  }

  open(): void {
    if (this.isOpen) return;
    const { stage } = this.#table;
    const { viewer } = stage;
    this.#table.flow.interrupt().addEventListener('abort', () => {
      this.pause();
      this.isOpen = false;
      if (stage.viewer !== viewer || stage.revealed) stage.showAs(viewer);
      this.#onclose();
    });
    this.isOpen = true;
  }

  close(): void {
    if (this.isOpen) this.#table.flow.resume();
  }

  seek(position: number): void {
    this.open();
    this.pause();
    this.#table.hint = null;
    this.#table.stage.jumpTo(Math.max(0, Math.min(this.#table.match.log.length, position)));
  }

  stepAction(direction: 1 | -1): void {
    this.seek(this.#table.stage.position + direction);
  }

  stepTurn(direction: 1 | -1): void {
    const { stage } = this.#table;
    const { log } = this.#table.match;
    const starts = stretchesOf(log).map((stretch) => stretch.start);
    this.seek(
      direction > 0
        ? (starts.find((start) => start > stage.position) ?? log.length)
        : (starts.findLast((start) => start < stage.position) ?? 0),
    );
  }

  /** Only a finished game may be seen through other eyes. */
  seeAs(viewer: Seat | 'everything'): void {
    const { match, stage } = this.#table;
    if (!match.outcome) return;
    this.#table.hint = null;
    if (viewer === 'everything') stage.showAs(Math.max(0, stage.viewer), true);
    else stage.showAs(viewer);
  }

  async play(): Promise<void> {
    const { stage } = this.#table;
    const { log } = this.#table.match;
    this.seek(stage.position < log.length ? stage.position : 0);
    const run = this.#run;
    this.isPlaying = true;
    while (stage.position < log.length) {
      await stage.playTo(stage.position + 1);
      const rest = settings.tempo === 0 ? STILL_MILLISECONDS / settings.current.speed : 0;
      await new Promise((resolve) => setTimeout(resolve, rest));
      if (run !== this.#run) return;
    }
    this.isPlaying = false;
  }

  pause(): void {
    this.#run++;
    this.isPlaying = false;
    this.#table.stage.stop();
  }
}
