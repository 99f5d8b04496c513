import type { LogEntry, Match } from './match.ts';

const CHECKPOINT_EVERY = 500;

/** Random access to a match's past: the full state at any point, and the events of any action. */
export class ReplayIndex<State, Event> {
  readonly #match: Match<unknown, State, Event>;
  readonly #entries: LogEntry[] = [];
  readonly #events: Event[][] = [];
  readonly #checkpoints: State[];
  readonly #state: State;
  #position = 0;

  constructor(match: Match<unknown, State, Event>) {
    this.#match = match;
    this.#state = match.stateAt(0);
    this.#checkpoints = [match.stateAt(0)];
  }

  /** The state after `position` actions. It is lent until the next call. */
  stateAt(position: number): State {
    this.#catchUp();
    this.#seek(position);
    return this.#state;
  }

  /** The events of each action of the log. */
  get events(): readonly (readonly Event[])[] {
    this.#catchUp();
    return this.#events;
  }

  #seek(position: number): void {
    const { game } = this.#match;
    const checkpoint = Math.floor(position / CHECKPOINT_EVERY);
    if (this.#position > position || this.#position < checkpoint * CHECKPOINT_EVERY) {
      game.copyState(this.#checkpoints[checkpoint], this.#state);
      this.#position = checkpoint * CHECKPOINT_EVERY;
    }
    while (this.#position < position) game.apply(this.#state, this.#entries[this.#position++].action);
  }

  /** Drops what undo has taken back, and records what has been played since. */
  #catchUp(): void {
    const { game, log } = this.#match;
    let kept = Math.min(log.length, this.#entries.length);
    while (kept > 0 && log[kept - 1] !== this.#entries[kept - 1]) kept--;
    if (kept === log.length && kept === this.#entries.length) return;

    this.#seek(kept);
    this.#entries.length = this.#events.length = kept;
    this.#checkpoints.length = Math.floor(kept / CHECKPOINT_EVERY) + 1;
    for (const entry of log.slice(kept)) {
      const events: Event[] = [];
      game.apply(this.#state, entry.action, events);
      this.#entries.push(entry);
      this.#events.push(events);
      if (++this.#position % CHECKPOINT_EVERY === 0) this.#checkpoints.push(structuredClone(this.#state));
    }
  }
}
