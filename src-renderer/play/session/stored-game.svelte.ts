import type { Seat } from '#worker/core/game.ts';
import type { Match } from '#worker/core/match.ts';
import type { Gesture, Json, SeatHolder, StoredDocument } from '#worker/protocol/bridge.ts';
import { CAMPAIGN_EXTRA, MISSION_EXTRA } from '#renderer/campaign/extra.ts';
import { AIDED_EXTRA, statusOf, type OpenGame } from '../saves.ts';
import { peopleIn } from '../seats.ts';
import type { History } from './history.ts';
import { Saver } from './saver.svelte.ts';

/** An open game as the library keeps it: its history, its players and its extras. It holds every secret. */
export class StoredGame<Setup = unknown, State = unknown, Event = unknown> {
  /** As it was when it was opened. */
  readonly saved: OpenGame;
  readonly saver: Saver;
  seats: readonly SeatHolder[];
  /** Data beside the log that undo leaves alone, such as clocks. */
  extras: OpenGame['extras'];

  readonly #history: History<Setup, State, Event>;
  /** The history is not reactive, so whatever reads it also reads this count of its changes. */
  #revision = $state(0);

  /** `documents` gives what else must be committed with the game as it then stands. */
  constructor(saved: OpenGame, history: History<Setup, State, Event>, documents: () => StoredDocument[]) {
    this.saved = saved;
    this.#history = history;
    this.seats = $state.raw(saved.seats);
    this.extras = $state.raw(saved.extras);
    this.saver = new Saver(saved, () => ({
      seats: this.seats,
      extras: this.extras,
      gestures: history.gestures,
      cursor: history.cursor,
      status: statusOf(history.match),
      documents: documents(),
    }));
  }

  /** Call `commit` after changing it. */
  get history(): History<Setup, State, Event> {
    void this.#revision;
    return this.#history;
  }

  get match(): Match<Setup, State, Event> {
    return this.history.match;
  }

  /** The gestures that are played. */
  get gestures(): readonly Gesture[] {
    const { gestures, cursor } = this.history;
    return gestures.slice(0, cursor);
  }

  get people(): Seat[] {
    return peopleIn(this.seats);
  }

  /** True if a person has made all their moves themselves, from the start and with no dice known ahead. */
  get isOwnPlay(): boolean {
    return this.people.length > 0 && this.saved.parentId === null && !(AIDED_EXTRA in this.extras);
  }

  /** True if it was begun as a campaign's battle, or as a single mission. */
  get isBattle(): boolean {
    return CAMPAIGN_EXTRA in this.extras || MISSION_EXTRA in this.extras;
  }

  commit(): Promise<void> {
    this.#revision++;
    return this.saver.save();
  }

  setExtra(key: string, value: Json): void {
    this.extras = { ...this.extras, [key]: $state.snapshot(value as unknown) as Json };
    void this.saver.save();
  }

  /** It is stored with the next commit. */
  mark(extra: string): void {
    this.extras = { ...this.extras, [extra]: true };
  }

  markAided(): void {
    this.mark(AIDED_EXTRA);
  }
}
