import type { Gesture, Json, SeatHolder } from '../../src-main/bridge.ts';
import type { LogEntry, Match } from '../../src-worker/rules/match.ts';
import { whyIllegal } from '../../src-worker/rules/notation.ts';
import type { Message, Phrase } from '../../src-worker/rules/phrase.ts';
import { SPECTATOR, type Action, type Game, type Outcome, type Seat } from '../../src-worker/rules/rules.ts';
import { resultDocuments } from './coach/results.ts';
import { Computer } from './computer/computer.svelte.ts';
import type { Director } from './director.ts';
import type { Front } from './front.ts';
import type { History } from './history.ts';
import { Saver } from './saver.svelte.ts';
import { AIDED_EXTRA, statusOf, type OpenGame } from './saves.ts';
import { peopleIn } from './seats.ts';
import { Stage } from './stage.svelte.ts';
import { planRedo, planUndo } from './undo.ts';

/** All that can be read of an open game. A game's screen draws `view`; `match` holds secrets, and is the frame's alone. */
export abstract class TableState<Setup = unknown, State = unknown, Event = unknown> {
  readonly saved: OpenGame;
  readonly front: Front;
  readonly game: Game<Setup, State, Event>;
  readonly setup: Setup;
  readonly stage: Stage<Setup, State, Event>;
  readonly computer = new Computer();
  readonly saver: Saver;

  seats: readonly SeatHolder[];
  /** Data beside the log that undo leaves alone, such as clocks. */
  extras: OpenGame['extras'];
  /** True while the person at the screen may give orders. */
  canAct = $state(false);
  /** False from a change until it is committed and shown and, if the computer is next, answered. */
  isSettled = $state(false);
  paused = $state(false);
  /** The seat that must confirm before its secrets are shown. */
  handover: Seat | null = $state(null);
  /** A plan for the board to draw, which starts from `view`. */
  hint: readonly Action[] | null = $state.raw(null);
  refusal: Message | null = $state.raw(null);
  director: Director | null = null;
  /** The test id of what a tutorial is pointing at. A canvas must put an element with that id in its place. */
  spotlight: string | null = $state(null);

  protected readonly history: History<Setup, State, Event>;
  /** The history is not reactive, so whatever reads it also reads this count of its changes. */
  protected revision = $state(0);

  constructor(front: Front, saved: OpenGame, history: History<Setup, State, Event>) {
    const { match } = history;
    this.saved = saved;
    this.front = front;
    this.game = match.game;
    this.setup = match.opening.setup;
    this.history = history;
    this.seats = $state.raw(saved.seats);
    this.extras = $state.raw(saved.extras);
    this.stage = new Stage(match, this.openingViewer(), (event) => front.cue(event, this.setup));
    this.saver = new Saver(saved, () => ({
      seats: this.seats,
      extras: this.extras,
      gestures: history.gestures,
      cursor: history.cursor,
      status: statusOf(match),
      documents: this.director ? (this.director.documents?.() ?? []) : resultDocuments(this),
    }));
  }

  /** The position on show, as the viewer may know it. Never change it. */
  get view(): State {
    return this.stage.view;
  }

  /** The seat whose side of things is shown, or SPECTATOR. */
  get viewer(): Seat {
    return this.stage.viewer;
  }

  /** Who acts in the position on show. */
  get actor(): Seat {
    return this.game.actor(this.view);
  }

  /** How the position on show stands. */
  get outcome(): Outcome | null {
    return this.game.outcome(this.view);
  }

  /** The viewer's standing orders and the like, or null. Undo restores them with the position. */
  get note(): Json {
    return this.#read.noteOf(this.viewer);
  }

  get match(): Match<Setup, State, Event> {
    return this.#read.match;
  }

  get log(): readonly LogEntry[] {
    return this.match.log;
  }

  /** The gestures that are played. */
  get gestures(): readonly Gesture[] {
    const { gestures, cursor } = this.#read;
    return gestures.slice(0, cursor);
  }

  get people(): Seat[] {
    return peopleIn(this.seats);
  }

  get undoBar(): Phrase | null {
    const plan = this.undoPlan;
    return typeof plan === 'number' ? null : plan;
  }

  /** False while a tutorial chooses the moves. */
  get mayAdvise(): boolean {
    return !this.director?.choosesMoves;
  }

  /** True if a person has made all their moves themselves, from the start and with no dice known ahead. */
  get isOwnPlay(): boolean {
    return this.people.length > 0 && this.saved.parentId === null && !(AIDED_EXTRA in this.extras);
  }

  get canRedo(): boolean {
    return planRedo(this.#read, this.people) !== null;
  }

  whyNot(action: Action): Message | null {
    return whyIllegal(this.game, this.view, action);
  }

  get #read(): History<Setup, State, Event> {
    void this.revision;
    return this.history;
  }

  protected get undoPlan(): number | Phrase {
    const plan = planUndo(this.#read, this.people, this.viewer);
    return this.director?.undoBar?.() ?? plan;
  }

  protected openingViewer(): Seat {
    const { people } = this;
    return people.length === 0 || (this.game.secrets && people.length > 1) ? SPECTATOR : people[0];
  }
}
