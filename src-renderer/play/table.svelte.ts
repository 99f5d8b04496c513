import type { Json, SeatHolder } from '../../src-main/bridge.ts';
import type { LogEntry, Match } from '../../src-worker/rules/match.ts';
import { whyIllegal } from '../../src-worker/rules/notation.ts';
import type { Message, Phrase } from '../../src-worker/rules/phrase.ts';
import { RecordError } from '../../src-worker/rules/record-error.ts';
import { CHANCE, SPECTATOR } from '../../src-worker/rules/rules.ts';
import type { Action, Game, Outcome, Seat } from '../../src-worker/rules/rules.ts';
import { stretchesOf } from '../../src-worker/rules/turns.ts';
import type { Skill } from '../../src-worker/thinker.ts';
import { attempt } from '../app/faults.ts';
import { playSound } from '../app/sound.ts';
import { resultDocuments } from './coach/results.ts';
import { ADVISER, Computer, skillOf } from './computer/computer.svelte.ts';
import type { Director } from './director.ts';
import type { Front } from './front.ts';
import type { History } from './history.ts';
import { Saver } from './saver.svelte.ts';
import { statusOf, type OpenGame } from './saves.ts';
import { peopleIn } from './seats.ts';
import { Stage } from './stage.svelte.ts';
import { planRedo, planUndo } from './undo.ts';
import { playWords } from './words.ts';

/**
 * One open game: it takes gestures, commits them, has them shown, and calls on whoever is next.
 * A game's screen reads `view` and calls `perform`; the match itself, with its secrets, is for the frame alone.
 */
export class Table<Setup = unknown, State = unknown, Event = unknown> {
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

  readonly #history: History<Setup, State, Event>;
  /** The history is not reactive, so whatever reads it also reads this count of its changes. */
  #revision = $state(0);
  #activity = new AbortController();

  constructor(front: Front, saved: OpenGame, history: History<Setup, State, Event>) {
    const { match } = history;
    this.saved = saved;
    this.front = front;
    this.game = match.game;
    this.setup = match.opening.setup;
    this.#history = history;
    this.seats = $state.raw(saved.seats);
    this.extras = $state.raw(saved.extras);
    this.stage = new Stage(match, this.#openingViewer(), (event) => front.cue(event, this.setup));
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

  get people(): Seat[] {
    return peopleIn(this.seats);
  }

  get undoBar(): Phrase | null {
    const plan = this.#undoPlan;
    return typeof plan === 'number' ? null : plan;
  }

  /** Aborts at the next change of position, or when the table is left. */
  get signal(): AbortSignal {
    return this.#activity.signal;
  }

  /** False while a tutorial chooses the moves. */
  get mayAdvise(): boolean {
    return !this.director?.choosesMoves;
  }

  get canRedo(): boolean {
    return planRedo(this.#read, this.people) !== null;
  }

  whyNot(action: Action): Message | null {
    return whyIllegal(this.game, this.view, action);
  }

  /** Tells the player why what they tried cannot be done. */
  refuse(reason: Message): void {
    this.refusal = reason;
    playSound('bad');
  }

  /**
   * Plays one gesture of the viewer's, all of it or none, and replaces their note if one is given.
   * Resolves to true once it is committed and shown, or to false once the player has been told why not.
   */
  async perform(actions: readonly Action[], note?: Json): Promise<boolean> {
    const seat = this.viewer;
    await this.saver.idle;
    if (!this.canAct || this.match.actor !== seat) {
      this.refuse({ phrase: this.match.outcome ? playWords.gameOver : playWords.notYourTurn });
      return false;
    }
    const { turn, log } = this.match;
    const start = log.length;
    try {
      this.#history.perform(actions, $state.snapshot(note as unknown) as Json | undefined, (lines) =>
        this.director?.admit?.(lines),
      );
    } catch (error) {
      if (!(error instanceof RecordError)) throw error;
      this.refuse(error.reason);
      return false;
    }
    // Within a turn, input stays open during the animation: a quick player must not lose a click.
    const rolled = log.slice(start).some((entry) => entry.actor === CHANCE);
    await this.#advance(this.match.actor === seat && this.match.turn === turn && !rolled);
    return true;
  }

  /** The computer plays the rest of the viewer's turn, as one gesture. */
  playForMe(): void {
    if (this.canAct && this.mayAdvise) void this.#letComputerPlay(ADVISER, this.interrupt());
  }

  undo(): void {
    const plan = this.#undoPlan;
    if (typeof plan === 'number') this.#moveTo(plan);
    else this.refuse({ phrase: plan });
  }

  redo(): void {
    const target = planRedo(this.#history, this.people);
    if (target !== null) this.#moveTo(target);
  }

  setExtra(key: string, value: Json): void {
    this.extras = { ...this.extras, [key]: $state.snapshot(value as unknown) as Json };
    void this.saver.save();
  }

  setSeats(seats: readonly SeatHolder[]): void {
    this.interrupt();
    this.seats = seats;
    this.stage.showAs(this.#openingViewer());
    void this.saver.save();
    this.resume();
  }

  setPaused(paused: boolean): void {
    this.paused = paused;
    if (paused) this.interrupt();
    else void this.#advance(false);
  }

  confirmHandover(): void {
    if (this.handover === null) return;
    this.stage.showAs(this.handover);
    this.resume();
  }

  /** Cuts the animation short. */
  skip(): void {
    if (this.stage.playing) this.stage.jumpTo(this.log.length);
  }

  /** Plays again from the other side's last turn on or, in a solo game, from the turn before this one. */
  showLastTurn(): void {
    const { log, viewer } = this;
    const turns = stretchesOf(log);
    const last =
      turns.findLast(({ seat }) => seat !== viewer) ?? turns.findLast(({ turn }) => turn < this.match.turn);
    if (!last) return;
    this.stage.jumpTo(last.start);
    void this.#advance(false);
  }

  /** Shows the present position and lets play go on. It also starts a table that has just been opened. */
  resume(): void {
    if (this.match.actor === CHANCE) {
      this.#history.perform([]);
      void this.#advance(false);
    } else {
      const signal = this.interrupt();
      this.stage.jumpTo(this.log.length);
      this.#callNext(signal);
    }
  }

  /** Cancels the search and the animation, and takes no orders until `resume`. Returns the new `signal`. */
  interrupt(): AbortSignal {
    this.#activity.abort();
    this.#activity = new AbortController();
    this.stage.stop();
    this.canAct = this.isSettled = false;
    this.hint = this.refusal = null;
    return this.#activity.signal;
  }

  close(): void {
    this.interrupt();
    this.saver.close();
  }

  get #read(): History<Setup, State, Event> {
    void this.#revision;
    return this.#history;
  }

  get #undoPlan(): number | Phrase {
    const plan = planUndo(this.#read, this.people, this.viewer);
    return this.director?.undoBar() ?? plan;
  }

  #openingViewer(): Seat {
    const { people } = this;
    return people.length === 0 || (this.game.secrets && people.length > 1) ? SPECTATOR : people[0];
  }

  #moveTo(cursor: number): void {
    this.interrupt();
    this.#history.moveTo(cursor);
    this.paused = this.people.length === 0;
    this.stage.jumpTo(this.log.length);
    void this.#advance(false);
  }

  /** Commits and shows whatever has changed, then calls on whoever is next. */
  async #advance(keepInputOpen: boolean): Promise<void> {
    const signal = this.interrupt();
    this.#revision++;
    this.canAct = keepInputOpen;
    await Promise.all([this.saver.save(), this.stage.playTo(this.log.length)]);
    if (!signal.aborted) this.#callNext(signal);
  }

  #callNext(signal: AbortSignal): void {
    const { actor } = this.match;
    const holder: SeatHolder | undefined = this.seats[actor];
    if (holder?.kind === 'computer' && !this.paused)
      return void this.#letComputerPlay(skillOf(holder), signal);

    const isPerson = holder?.kind === 'person';
    const mustConfirm = isPerson && this.game.secrets !== undefined && this.viewer !== actor;
    this.handover = mustConfirm ? actor : null;
    if (isPerson && this.viewer !== actor) this.stage.showAs(mustConfirm ? SPECTATOR : actor);
    if (isPerson) this.paused = false;
    this.canAct = isPerson && !mustConfirm;
    this.isSettled = true;
  }

  async #letComputerPlay(skill: Skill, signal: AbortSignal): Promise<void> {
    this.handover = null;
    await attempt(async () => {
      try {
        const actions = this.director?.reply?.() ?? (await this.computer.takeTurn(this.match, skill, signal));
        signal.throwIfAborted();
        this.#history.perform(actions);
        void this.#advance(false);
      } catch (error) {
        if (signal.aborted) return;
        this.setPaused(true);
        throw error;
      }
    });
  }
}
