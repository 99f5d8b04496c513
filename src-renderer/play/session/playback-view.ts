import type { Effect, Stage } from './playback.svelte.ts';

/** What a board may read of the animation. It cannot change whose view is on show. */
export class PlaybackView<State, Event> {
  readonly #stage: Stage<unknown, State, Event>;

  constructor(stage: Stage<unknown, State, Event>) {
    this.#stage = stage;
  }

  /** How many actions of the log the view has seen. */
  get position(): number {
    return this.#stage.position;
  }

  get playing(): boolean {
    return this.#stage.playing;
  }

  /** True while a replay stands on an earlier position. */
  get isPast(): boolean {
    return this.#stage.isPast;
  }

  /** True while a finished game is shown with all its secrets. */
  get revealed(): boolean {
    return this.#stage.revealed;
  }

  /** The view before the action whose events are being played, or null between actions. */
  get before(): State | null {
    return this.#stage.before;
  }

  /** That action's events that have happened. */
  get played(): readonly Event[] {
    return this.#stage.played;
  }

  /** Those still to come, and a shot that is in the air. */
  get pending(): readonly Event[] {
    return this.#stage.pending;
  }

  /** Events to animate now. Each stays about 1.4 s, and there are none while animation is off. */
  get effects(): readonly Effect<Event>[] {
    return this.#stage.effects;
  }

  /** What the viewer may know of the actions from `start` up to `end`. */
  eventsBetween(start: number, end: number): Event[] {
    return this.#stage.eventsBetween(start, end);
  }

  /** Cuts the animation short. */
  skip(): void {
    this.#stage.skip();
  }
}
