import type { Effect, Playback } from './playback.svelte.ts';

/** What a board may read of the animation. It cannot change whose view is on show. */
export class PlaybackView<State, Event> {
  readonly #playback: Playback<unknown, State, Event>;

  constructor(playback: Playback<unknown, State, Event>) {
    this.#playback = playback;
  }

  /** How many actions of the log the view has seen. */
  get position(): number {
    return this.#playback.position;
  }

  get playing(): boolean {
    return this.#playback.playing;
  }

  /**
   * True for 2 s after a game's last event, in which the board plays its ending. Skip and reduced motion leave it out,
   * so a finished game that is not `playing` must show that ending's last frame.
   */
  get isEnding(): boolean {
    return this.#playback.isEnding;
  }

  /** True while a replay stands on an earlier position. */
  get isPast(): boolean {
    return this.#playback.isPast;
  }

  /** True while a finished game is shown with all its secrets. */
  get revealed(): boolean {
    return this.#playback.revealed;
  }

  /** The view before the action whose events are being played, or null between actions. */
  get before(): State | null {
    return this.#playback.before;
  }

  /** That action's events that have happened. */
  get played(): readonly Event[] {
    return this.#playback.played;
  }

  /** Those still to come, and a shot that is in the air. */
  get pending(): readonly Event[] {
    return this.#playback.pending;
  }

  /** Events to animate now. Each stays about 1.4 s, and there are none while animation is off. */
  get effects(): readonly Effect<Event>[] {
    return this.#playback.effects;
  }

  /** What the viewer may know of all the actions up to the position on show. */
  get past(): Event[] {
    // Another line of play can reach the same position by other events, but it always has another view.
    void this.#playback.view;
    return this.eventsBetween(0, this.position);
  }

  /** What the viewer may know of the actions from `start` up to `end`. */
  eventsBetween(start: number, end: number): Event[] {
    return this.#playback.eventsBetween(start, end);
  }

  /** Cuts the animation short. */
  skip(): void {
    this.#playback.skip();
  }
}
