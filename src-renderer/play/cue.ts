import type { Seat } from '#worker/core/game.ts';
import type { Message } from '#worker/core/phrase.ts';
import type { Sound } from '#renderer/app/sound.ts';

/** How an event is presented. */
export interface Cue {
  /** Its line in the log, which is also spoken. */
  readonly line?: Message;
  /** A line replaces the one just before it if both have the same thread, so a walk is logged once. */
  readonly thread?: string;
  /** From this event on, the action's lines belong to the turn that it leads to. */
  readonly beginsTurn?: boolean;
  /** The side that the line is about. */
  readonly seat?: Seat;
  /** How long it holds the playback at normal speed, before the next event. */
  readonly milliseconds?: number;
  /** For a shot: how much of that time it flies. What its action does is shown only once it has landed. */
  readonly flight?: number;
  readonly sound?: Sound;
  /** Played as the flight ends. */
  readonly impact?: Sound;
}
