import { CHANCE, type Action, type Seat } from '#worker/core/game.ts';
import { Match, type LogEntry } from '#worker/core/match.ts';
import type { Opening } from '#worker/core/opening.ts';
import type { Message } from '#worker/core/phrase.ts';
import { RecordError } from '#worker/core/record-error.ts';
import type { Gesture, Json } from '#worker/protocol/bridge.ts';

/** A log that came without gestures, cut into one for each action and the dice that followed it. */
export function gesturesOf(log: readonly LogEntry[]): Gesture[] {
  const gestures: { seat: Seat; actions: string[] }[] = [];
  for (const { actor, text } of log) {
    if (actor !== CHANCE || gestures.length === 0) gestures.push({ seat: actor, actions: [] });
    gestures[gestures.length - 1].actions.push(text);
  }
  return gestures;
}

/** A match cut into gestures, with a cursor for undo and redo. */
export class History<Setup = unknown, State = unknown, Event = unknown> {
  readonly match: Match<Setup, State, Event>;
  readonly #gestures: Gesture[];
  #cursor = 0;

  /** Throws a RecordError if any gesture does not replay. */
  constructor(opening: Opening<Setup, State, Event>, gestures: readonly Gesture[], cursor: number) {
    this.match = new Match(opening);
    this.#gestures = [...gestures];
    this.moveTo(gestures.length);
    this.moveTo(cursor);
  }

  get gestures(): readonly Gesture[] {
    return this.#gestures;
  }

  get cursor(): number {
    return this.#cursor;
  }

  noteOf(seat: Seat): Json {
    const noted = this.#gestures.findLast(
      (gesture, index) => index < this.#cursor && gesture.seat === seat && gesture.note !== undefined,
    );
    return noted?.note ?? null;
  }

  /**
   * Plays all of `actions`, rolling dice as they fall due, or throws a RecordError and plays none.
   * `veto` is called once they are played, and may still give a reason against them.
   */
  perform(actions: readonly Action[], note?: Json, veto?: () => Message | null | undefined): void {
    const { match } = this;
    const seat = match.actor;
    const start = match.log.length;
    try {
      match.rollDice();
      for (const action of actions) {
        match.play(action);
        match.rollDice();
      }
      const reason = veto?.();
      if (reason) throw new RecordError(null, reason.phrase, reason.values);
    } catch (error) {
      match.rewind(start);
      throw error;
    }
    const texts = match.log.slice(start).map((entry) => entry.text);
    this.#gestures.length = this.#cursor++;
    this.#gestures.push({ seat, actions: texts, ...(note !== undefined && { note }) });
  }

  /** The cursor just before the last gesture of one of `seats`, or null if they have made none. */
  undoTarget(seats: readonly Seat[]): number | null {
    const index = this.#gestures.findLastIndex(({ seat }, at) => at < this.#cursor && seats.includes(seat));
    return index < 0 ? null : index;
  }

  /** The cursor after the next gesture and the replies to it, or null if nothing was undone. */
  redoTarget(seats: readonly Seat[]): number | null {
    if (this.#cursor === this.#gestures.length) return null;
    const index = this.#gestures.findIndex(({ seat }, at) => at > this.#cursor && seats.includes(seat));
    return index < 0 ? this.#gestures.length : index;
  }

  /** The entries of the log that moving back to `cursor` would take back. */
  entriesAfter(cursor: number): readonly LogEntry[] {
    return this.match.log.slice(this.logLengthAt(cursor));
  }

  moveTo(cursor: number): void {
    if (cursor < this.#cursor) this.match.rewind(this.logLengthAt(cursor));
    for (const gesture of this.#gestures.slice(this.#cursor, cursor)) {
      for (const text of gesture.actions) this.match.playText(text);
    }
    this.#cursor = cursor;
  }

  cutAt(cursor: number): void {
    this.moveTo(cursor);
    this.#gestures.length = cursor;
  }

  logLengthAt(cursor: number): number {
    return this.#gestures.slice(0, cursor).reduce((length, gesture) => length + gesture.actions.length, 0);
  }
}
