import type { Json, SeatHolder } from '../../src-main/bridge.ts';
import type { Message } from '../../src-worker/rules/phrase.ts';
import { RecordError } from '../../src-worker/rules/record-error.ts';
import { CHANCE, SPECTATOR, type Action } from '../../src-worker/rules/rules.ts';
import { stretchesOf } from '../../src-worker/rules/turns.ts';
import type { Skill } from '../../src-worker/thinker.ts';
import { attempt } from '../app/faults.ts';
import { playSound } from '../app/sound.ts';
import { confirmation } from '../ui/confirmation.svelte.ts';
import { changesWhoPlayed } from './coach/results.ts';
import { ADVISER, skillOf } from './computer/computer.svelte.ts';
import { questionBefore, type Warning } from './question.ts';
import { AIDED_EXTRA } from './saves.ts';
import { TableState } from './table-state.svelte.ts';
import { planRedo } from './undo.ts';
import { playWords } from './words.ts';

/** An open game in motion: it takes gestures, commits them, has them shown, and calls on whoever is next. */
export class Table<Setup = unknown, State = unknown, Event = unknown> extends TableState<
  Setup,
  State,
  Event
> {
  /** Set by the End turn button on show. */
  turnEnd: { readonly action?: Action; warningAt(view: State): Warning } | null = null;
  /** The gesture that the player has agreed to in this position, so that `perform` does not ask again. */
  #agreed: readonly Action[] | null = null;
  #activity = new AbortController();

  /** Aborts at the next change of position, or when the table is left. */
  get signal(): AbortSignal {
    return this.#activity.signal;
  }

  /** Tells the player why what they tried cannot be done. */
  refuse(reason: Message): void {
    this.refusal = reason;
    playSound('bad');
  }

  /** Asks ahead of `perform`, with a button's warning in the same question. False if the player thinks better of it. */
  async confirm(actions: readonly Action[], warning: Warning): Promise<boolean> {
    const question = questionBefore(this, actions, warning);
    const { position } = this.stage;
    // A clock may have ended the turn while the question was open.
    if (question && (!(await confirmation.ask(question)) || this.stage.position !== position)) return false;
    this.#agreed = actions;
    return true;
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
    const { signal } = this;
    const question = this.#agreed?.join() === actions.join() ? null : questionBefore(this, actions);
    // A clock may have moved the game on while the question was open.
    if (question && (!(await confirmation.ask(question)) || signal.aborted)) return false;
    const { turn, log } = this.match;
    const start = log.length;
    try {
      this.history.perform(actions, $state.snapshot(note as unknown) as Json | undefined, () =>
        this.director?.admit?.(note),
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

  /** A hint that ends the turn brings up the question that End turn would, at that point. */
  async playHint(): Promise<void> {
    const { hint, turnEnd, signal } = this;
    if (!hint) return;
    if (turnEnd && hint.at(-1) === turnEnd.action) {
      const fork = this.match.fork();
      for (const action of hint.slice(0, -1)) fork.play(action);
      if (!(await this.confirm(hint, turnEnd.warningAt(fork.view(this.viewer)))) || signal.aborted) return;
    }
    this.#markAided();
    await this.perform(hint);
  }

  undo(): void {
    const plan = this.undoPlan;
    if (typeof plan === 'number') this.#moveTo(plan);
    else this.refuse({ phrase: plan });
  }

  redo(): void {
    const target = planRedo(this.history, this.people);
    if (target !== null) this.#moveTo(target);
  }

  /** Keeps only the first `cursor` gestures, whatever bars undo, with nothing to redo. It is for a director. */
  takeBackTo(cursor: number): void {
    this.history.cutAt(cursor);
    this.#moveTo(cursor);
  }

  setExtra(key: string, value: Json): void {
    this.extras = { ...this.extras, [key]: $state.snapshot(value as unknown) as Json };
    void this.saver.save();
  }

  setSeats(seats: readonly SeatHolder[]): void {
    this.interrupt();
    if (changesWhoPlayed(this.seats, seats, this.gestures)) this.#markAided();
    this.seats = seats;
    // A secret view changes hands only through a hand-over, also when one person is left.
    const kept = this.people.includes(this.viewer) ? this.viewer : SPECTATOR;
    this.stage.showAs(this.game.secrets ? kept : this.openingViewer());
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
      this.history.perform([]);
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
    this.hint = this.refusal = this.#agreed = null;
    return this.#activity.signal;
  }

  /** It is stored with the gesture that follows. */
  #markAided(): void {
    this.extras = { ...this.extras, [AIDED_EXTRA]: true };
  }

  #moveTo(cursor: number): void {
    this.interrupt();
    this.history.moveTo(cursor);
    this.paused = this.people.length === 0;
    this.stage.jumpTo(this.log.length);
    void this.#advance(false);
  }

  /** Commits and shows whatever has changed, then calls on whoever is next. */
  async #advance(keepInputOpen: boolean): Promise<void> {
    const signal = this.interrupt();
    this.revision++;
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
      const actions = this.director?.reply?.() ?? (await this.computer.takeTurn(this.match, skill, signal));
      signal.throwIfAborted();
      if (this.seats.length === 1 || this.people.includes(this.match.actor)) this.#markAided();
      this.history.perform(actions);
      void this.#advance(false);
    }, signal);
    // A turn that was played has aborted the signal too, so this one failed.
    if (!signal.aborted) this.setPaused(true);
  }
}
