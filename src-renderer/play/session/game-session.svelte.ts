import { CHANCE, RESIGN, SPECTATOR, type Action, type Game, type Seat } from '#worker/core/game.ts';
import type { Match } from '#worker/core/match.ts';
import type { Message, Phrase } from '#worker/core/phrase.ts';
import { RecordError } from '#worker/core/record-error.ts';
import { closedBy, stretchesOf } from '#worker/core/turns.ts';
import type { Json, SeatHolder } from '#worker/protocol/bridge.ts';
import { playSound } from '#renderer/app/sound.ts';
import { confirmation, type Question } from '#renderer/ui/confirmation.svelte.ts';
import { changesWhoPlayed, resultDocuments } from '../coach/results.ts';
import { ADVISER, Computer } from '../computer/computer.svelte.ts';
import type { GameUi } from '../game-ui.ts';
import type { OpenGame } from '../saves.ts';
import { GameClock, TIME_LOSS_EXTRA } from '../terms/clock.svelte.ts';
import { termsWords } from '../terms/words.ts';
import { playWords } from '../words.ts';
import { actionsOf } from './hint-progress.ts';
import { Hints } from './hints.svelte.ts';
import type { History } from './history.ts';
import type { SessionHooks } from './hooks.ts';
import { Playback } from './playback.svelte.ts';
import { questionBefore, questionBeforeAid, questionOnAccepting, type Warning } from './question.ts';
import { SessionView } from './session-view.ts';
import { StoredGame } from './stored-game.svelte.ts';
import { Surrender } from './surrender.svelte.ts';
import { TurnFlow } from './turn-flow.svelte.ts';
import { planRedo, planUndo } from './undo.ts';
import { Watch, type Objection } from './watch.svelte.ts';

/**
 * An open game. It takes the player's commands, and leaves keeping to `stored`, showing to `playback` and turns to
 * `flow`. It can reach every secret, so a game's own components get only `screen`.
 */
export class GameSession<Setup = unknown, State = unknown, Event = unknown> {
  readonly ui: GameUi;
  readonly game: Game<Setup, State, Event>;
  readonly setup: Setup;
  readonly stored: StoredGame<Setup, State, Event>;
  readonly playback: Playback<Setup, State, Event>;
  readonly flow: TurnFlow;
  readonly computer = new Computer();
  readonly surrender: Surrender;
  readonly hints: Hints;
  readonly watch: Watch;
  readonly clock: GameClock | null;
  readonly screen: SessionView<Setup, State, Event>;

  hooks: SessionHooks | null = null;
  /** A plan that a review has the board draw, which starts from the position on show. */
  plan: readonly Action[] | null = $state.raw(null);
  refusal: Message | null = $state.raw(null);
  /** What a tutorial is pointing at. A canvas must put an element in its place. */
  spotlight: string | null = $state(null);
  /** Set by the End turn button on show. */
  turnEnd: { readonly action?: Action; warningAt(view: State): Warning } | null = null;
  /** The gesture that the player has agreed to in this position, so that `perform` does not ask again. */
  #agreed: readonly Action[] | null = null;

  constructor(ui: GameUi, saved: OpenGame, history: History<Setup, State, Event>) {
    const { match } = history;
    this.ui = ui;
    this.game = match.game;
    this.setup = match.opening.setup;
    this.stored = new StoredGame(saved, history, () =>
      this.hooks ? (this.hooks.documents?.() ?? []) : resultDocuments(ui, this.stored),
    );
    this.playback = new Playback(match, this.#openingViewer(), (event) => ui.cue(event, this.setup));
    this.surrender = new Surrender(this.stored);
    this.hints = new Hints(this.stored);
    this.flow = new TurnFlow(this.stored, this.playback, {
      computerTurn: async (skill, signal) => {
        const actions = this.hooks?.reply?.() ?? (await this.computer.takeTurn(match, skill, signal));
        if (this.stored.people.includes(match.actor)) this.hints.noteAdvice(actions);
        return actions;
      },
      personCalled: (signal) => void (this.mayAdvise && this.surrender.consider(signal)),
      interrupted: () => (this.plan = this.refusal = this.#agreed = null),
    });
    this.watch = new Watch(ui, this.stored, this.flow);
    this.clock = GameClock.of(this.stored);
    this.screen = new SessionView(this);
  }

  get match(): Match<Setup, State, Event> {
    return this.stored.match;
  }

  /** What the board draws: a hint's next step, or a review's plan. */
  get hint(): readonly Action[] | null {
    return this.flow.canAct ? (this.hints.steps.at(0)?.actions ?? null) : this.plan;
  }

  get undoBar(): Phrase | null {
    const plan = this.#undoPlan;
    return typeof plan === 'number' ? null : plan;
  }

  get canRedo(): boolean {
    return planRedo(this.stored.history, this.stored.people) !== null;
  }

  /** False while a tutorial or a puzzle rules out help. */
  get mayAdvise(): boolean {
    return !this.hooks?.choosesMoves;
  }

  /** Why the game ended, if it was by the clock. The rules know that ending only as a resignation. */
  get timeLoss(): Message | null {
    const last = TIME_LOSS_EXTRA in this.stored.extras && this.match.log.at(-1);
    return last ? { phrase: termsWords.outOfTime, values: { side: this.ui.seatNames[last.actor] } } : null;
  }

  refuse(reason: Message): void {
    this.refusal = reason;
    playSound('bad');
  }

  /** Asks ahead of `perform`, with a button's warning in the same question. False if the player thinks better of it. */
  async confirm(actions: readonly Action[], warning: Warning): Promise<boolean> {
    const question = this.#questionBefore(actions, warning);
    if (question && !(await this.#ask(question))) return false;
    this.#agreed = actions;
    return true;
  }

  /** See `SessionView.perform`. */
  async perform(actions: readonly Action[], note?: Json): Promise<boolean> {
    const { flow, match, stored } = this;
    const seat = this.playback.viewer;
    await stored.saver.idle;
    if (!flow.canAct || match.actor !== seat) {
      this.refuse({ phrase: match.outcome ? playWords.gameOver : playWords.notYourTurn });
      return false;
    }
    const question = this.#agreed?.join() === actions.join() ? null : this.#questionBefore(actions);
    if (question && !(await this.#ask(question))) return false;
    const gesture = { actions, note: $state.snapshot(note as unknown) as Json | undefined };
    const { turn, log } = match;
    // A gesture that waited for the same commit may end the turn meanwhile.
    if ((await this.#isHeldBack(gesture)) || match.actor !== seat || match.turn !== turn) return false;
    const start = log.length;
    try {
      stored.history.perform(actions, gesture.note, () => this.hooks?.admit?.(note));
    } catch (error) {
      if (!(error instanceof RecordError)) throw error;
      this.refuse(error.reason);
      return false;
    }
    // Within a turn, input stays open during the animation: a quick player must not lose a click.
    const rolled = log.slice(start).some((entry) => entry.actor === CHANCE);
    await flow.advance(match.actor === seat && match.turn === turn && !rolled);
    return true;
  }

  /** The computer plays the rest of the viewer's turn, as one gesture. */
  async playForMe(): Promise<void> {
    const { flow } = this;
    if (this.mayAdvise && (await this.#mayBeAided()) && flow.canAct)
      void flow.letComputerPlay(ADVISER, flow.interrupt());
  }

  /** Plays the hint's next steps. One that ends the turn brings up the question that End turn would, at that point. */
  async playHint(steps: number): Promise<void> {
    const { turnEnd } = this;
    const hint = actionsOf(this.hints.steps.slice(0, steps));
    if (hint.length === 0 || !(await this.#mayBeAided())) return;
    if (turnEnd && hint.at(-1) === turnEnd.action) {
      const fork = this.match.fork();
      for (const action of hint.slice(0, -1)) fork.play(action);
      if (!(await this.confirm(hint, turnEnd.warningAt(fork.view(this.playback.viewer))))) return;
    }
    this.stored.markAided();
    await this.perform(hint);
  }

  /** Takes the computer's offer: it gives up in place of its last turn. */
  async acceptSurrender(): Promise<void> {
    const { flow, stored, surrender } = this;
    await stored.saver.idle;
    const { offer } = surrender;
    if (!offer || !flow.canAct) return;
    const question = questionOnAccepting(offer.action, this.hooks?.forgone?.(surrender.endingOf(offer)));
    if (question && !(await this.#ask(question))) return;
    flow.interrupt();
    stored.history.cutAt(offer.cursor);
    stored.history.perform([offer.action]);
    this.playback.jumpTo(offer.position);
    await flow.advance();
  }

  /** The flag of the person to act has fallen. */
  loseOnTime(): void {
    this.stored.mark(TIME_LOSS_EXTRA);
    this.stored.history.perform([RESIGN]);
    void this.flow.advance();
  }

  undo(): void {
    const plan = this.#undoPlan;
    if (typeof plan === 'number') this.#moveTo(plan);
    else this.refuse({ phrase: plan });
  }

  /** Undoes every gesture that began at `position` of the log or later, as far as undo may go. */
  undoTo(position: number): void {
    const { history } = this.stored;
    for (
      let plan = this.#undoPlan;
      typeof plan === 'number' && history.logLengthAt(plan) >= position;
      plan = this.#undoPlan
    )
      history.moveTo(plan);
    this.#moveTo(history.cursor);
  }

  redo(): void {
    const target = planRedo(this.stored.history, this.stored.people);
    if (target !== null) this.#moveTo(target);
  }

  /** Keeps only the first `cursor` gestures, whatever bars undo, with nothing to redo. It is for a tutorial. */
  takeBackTo(cursor: number): void {
    this.stored.history.cutAt(cursor);
    this.#moveTo(cursor);
  }

  setSeats(seats: readonly SeatHolder[]): void {
    const { flow, playback, stored } = this;
    flow.interrupt();
    if (changesWhoPlayed(stored.seats, seats, stored.gestures)) stored.markAided();
    stored.seats = seats;
    // A secret view changes hands only through a hand-over, also when one person is left.
    const kept = stored.people.includes(playback.viewer) ? playback.viewer : SPECTATOR;
    playback.showAs(this.game.secrets ? kept : this.#openingViewer());
    void stored.saver.save();
    flow.resume();
  }

  /** Plays again from the other side's last turn on or, in a solo game, from the turn before this one. */
  showLastTurn(): void {
    const { match, playback } = this;
    const turns = stretchesOf(match.log);
    const last =
      turns.findLast(({ seat }) => seat !== playback.viewer) ??
      turns.findLast(({ turn }) => turn < match.turn);
    if (!last) return;
    playback.jumpTo(last.start);
    void this.flow.advance();
  }

  get #undoPlan(): number | Phrase {
    const { history, people } = this.stored;
    return this.hooks?.undoBar?.() ?? planUndo(history, people, this.playback.viewer);
  }

  /** A gesture that closes a decision goes to a puzzle's judge or to the coach first. */
  async #isHeldBack(gesture: Objection['gesture']): Promise<boolean> {
    const { hooks, watch, match } = this;
    const isWatched = this.mayAdvise && !hooks?.costOfAid && watch.isOn;
    const closed = hooks?.intercept || isWatched ? closedBy(match, gesture.actions) : null;
    if (!closed) return false;
    if (hooks?.intercept) return hooks.intercept(closed.decision).then(() => true);
    if (this.hints.wasAdvised(closed.decision, closed.log)) return false;
    const isStopped = await watch.stops(closed.decision, gesture);
    if (isStopped) this.hints.hide();
    return isStopped;
  }

  async #mayBeAided(): Promise<boolean> {
    const cost = this.stored.isOwnPlay && this.hooks?.costOfAid;
    return !cost || this.#ask(questionBeforeAid(cost));
  }

  #questionBefore(actions: readonly Action[], warning?: Warning): Question | null {
    return questionBefore(actions, this.ui.seatNames[this.playback.viewer], this.hooks, warning);
  }

  /** A clock may move the game on while the question is open, and then the answer is no. */
  async #ask(question: Question): Promise<boolean> {
    const { signal } = this.flow;
    return (await confirmation.ask(question)) && !signal.aborted;
  }

  #openingViewer(): Seat {
    const { people } = this.stored;
    return people.length === 0 || (this.game.secrets && people.length > 1) ? SPECTATOR : people[0];
  }

  #moveTo(cursor: number): void {
    const { flow, stored } = this;
    flow.interrupt();
    stored.history.moveTo(cursor);
    flow.paused = stored.people.length === 0;
    this.playback.jumpTo(this.match.log.length);
    void flow.advance();
  }
}
