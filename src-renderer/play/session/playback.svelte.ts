import { eventsSeenBy, viewOf, type Seat } from '#worker/core/game.ts';
import type { Match } from '#worker/core/match.ts';
import { ReplayIndex } from '#worker/core/replay-index.ts';
import { settings } from '#renderer/app/settings.svelte.ts';
import { playSound } from '#renderer/app/sound.ts';
import type { Cue } from '../cue.ts';
import { latestLines, type LogLine } from './log-lines.ts';

/** An event that is being animated. */
export interface Effect<Event> {
  readonly id: number;
  readonly event: Event;
}

const EFFECT_MILLISECONDS = 1400;
const ENDING_MILLISECONDS = 2000;

/** What is on show: one point of a match as one viewer may see it, and the animation from point to point. */
export class Playback<Setup, State, Event> {
  /** How many actions of the log the view has seen. */
  position = $state(0);
  viewer: Seat;
  /** True while a finished game is shown with all its secrets. */
  revealed = $state(false);
  view: State;
  /** The view before the action whose events are being played, or null between actions. */
  before: State | null = $state.raw(null);
  /** That action's events that have happened. */
  played: readonly Event[] = $state.raw([]);
  /** Those still to come, and a shot that is in the air. */
  pending: readonly Event[] = $state.raw([]);
  effects: readonly Effect<Event>[] = $state.raw([]);
  log: readonly LogLine[] = $state.raw([]);
  playing = $state(false);
  /** True while the board plays the game's ending. */
  isEnding = $state(false);
  /** Whether a viewer is shown all secrets in the last position of the finished game. */
  opensTo: (viewer: Seat) => boolean = () => false;

  /** The game itself, or a line that branches from it. */
  #match: Match<Setup, State, Event>;
  #replayIndex: ReplayIndex<State, Event>;
  readonly #own: { readonly match: Match<Setup, State, Event>; readonly index: ReplayIndex<State, Event> };
  readonly #cue: (event: unknown) => Cue;
  #nextEffect = 0;
  /** Counts interruptions, so that a playback can tell that it has been overtaken. */
  #run = 0;
  #wake: (() => void) | undefined;

  constructor(match: Match<Setup, State, Event>, viewer: Seat, cue: (event: unknown) => Cue) {
    this.#match = match;
    this.#replayIndex = new ReplayIndex(match);
    this.#own = { match, index: this.#replayIndex };
    this.#cue = cue;
    this.viewer = $state(viewer);
    this.view = $state.raw(match.view(viewer));
    this.jumpTo(match.log.length);
  }

  get isPast(): boolean {
    return !this.playing && (this.position < this.#match.log.length || this.#match !== this.#own.match);
  }

  /** What the viewer may know of the actions from `start` up to `end`. */
  eventsBetween(start: number, end: number): Event[] {
    const events = this.#replayIndex.events.slice(start, end).flat();
    return this.revealed ? events : eventsSeenBy(this.#match.game, events, this.viewer);
  }

  showAs(viewer: Seat, revealed = false): void {
    this.viewer = viewer;
    this.revealed = revealed;
    if (this.#match.game.secrets) this.jumpTo(this.position);
  }

  /** Shows `line` from `position` on, in place of the game. Null goes back to the game. */
  follow(line: Match<Setup, State, Event> | null, position: number): void {
    this.#match = line ?? this.#own.match;
    this.#replayIndex = line ? new ReplayIndex(line) : this.#own.index;
    this.jumpTo(position);
  }

  /** Stops any playback, which then resolves. */
  jumpTo(position: number): void {
    this.stop();
    this.effects = [];
    this.#show(position);
  }

  /** Cuts the animation short. */
  skip(): void {
    if (this.playing) this.jumpTo(this.#match.log.length);
  }

  stop(): void {
    this.#run++;
    this.#wake?.();
    const wasBeforeEnding = this.playing && !this.isEnding;
    this.playing = this.isEnding = false;
    if (wasBeforeEnding) this.#layOpen();
    this.before = null;
    this.played = this.pending = [];
  }

  /** Plays the events up to `end`. With no motion allowed it jumps there, and sounds only the last of them. */
  async playTo(end: number): Promise<void> {
    this.stop();
    if (settings.tempo === 0) {
      const cues = this.eventsBetween(this.position, end).map(this.#cue);
      const sound = cues.map((cue) => cue.impact ?? cue.sound).findLast(Boolean);
      if (sound) playSound(sound);
      return this.jumpTo(end);
    }
    const run = this.#run;
    const endsGame = this.position < end && end === this.#match.log.length && this.#match.outcome !== null;
    this.playing = true;
    while (this.position < end) {
      const next = this.position + 1;
      const events = this.eventsBetween(this.position, next);
      const lastShot = events.findLastIndex((event) => this.#cue(event).flight);
      [this.before, this.played, this.pending] = [this.view, [], events];
      if (lastShot < 0) this.#show(next);
      for (const [index, event] of events.entries()) {
        const { milliseconds = 0, flight = 0, impact } = this.#startEffect(event);
        if (flight > 0) await this.#sleep(flight * settings.tempo);
        if (run !== this.#run) return;
        if (impact) playSound(impact);
        [this.played, this.pending] = [events.slice(0, index + 1), events.slice(index + 1)];
        if (index === lastShot) this.#show(next);
        if (milliseconds > flight) await this.#sleep((milliseconds - flight) * settings.tempo);
        if (run !== this.#run) return;
      }
    }
    if (endsGame) {
      this.isEnding = true;
      this.#layOpen();
      await this.#sleep(ENDING_MILLISECONDS * settings.tempo);
      if (run !== this.#run) return;
    }
    this.stop();
  }

  #startEffect(event: Event): Cue {
    const cue = this.#cue(event);
    const { milliseconds = 0, sound } = cue;
    const effect = { id: this.#nextEffect++, event };
    this.effects = [...this.effects, effect];
    setTimeout(
      () => (this.effects = this.effects.filter((other) => other !== effect)),
      Math.max(milliseconds, EFFECT_MILLISECONDS) * settings.tempo,
    );
    if (sound) playSound(sound);
    return cue;
  }

  /** A timer, not an animation frame: a hidden window gets none of those. */
  #sleep(milliseconds: number): Promise<void> {
    return new Promise((resolve) => {
      this.#wake = resolve;
      setTimeout(resolve, milliseconds);
    });
  }

  /** Only the game's own end counts, once its last event has been played: a line's end gives nothing away. */
  get #isLaidOpen(): boolean {
    const { match } = this.#own;
    const isAtEnd = this.#match === match && match.outcome !== null && this.position === match.log.length;
    return isAtEnd && (this.isEnding || !this.playing) && this.opensTo(this.viewer);
  }

  #layOpen(): void {
    if (this.#isLaidOpen) this.#show(this.position);
  }

  #show(position: number): void {
    const { game, opening } = this.#match;
    const state = this.#replayIndex.stateAt(position);
    this.position = position;
    const isOpen = this.revealed || this.#isLaidOpen;
    this.view = isOpen ? structuredClone(state) : viewOf(game, opening.setup, state, this.viewer);
    this.log = latestLines(this.#match, position, (index) =>
      this.eventsBetween(index, index + 1).map(this.#cue),
    );
  }
}
