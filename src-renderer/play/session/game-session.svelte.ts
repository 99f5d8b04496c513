import { CHANCE, SPECTATOR, type Action, type Game, type Seat } from '#worker/core/game.ts';
import type { Match } from '#worker/core/match.ts';
import type { Message, Phrase } from '#worker/core/phrase.ts';
import { RecordError } from '#worker/core/record-error.ts';
import { stretchesOf } from '#worker/core/turns.ts';
import type { Json, SeatHolder } from '#worker/protocol/bridge.ts';
import { playSound } from '#renderer/app/sound.ts';
import { confirmation, type Question } from '#renderer/ui/confirmation.svelte.ts';
import { changesWhoPlayed, resultDocuments } from '../coach/results.ts';
import { ADVISER, Computer } from '../computer/computer.svelte.ts';
import type { GameUi } from '../game-ui.ts';
import type { OpenGame } from '../saves.ts';
import { playWords } from '../words.ts';
import type { History } from './history.ts';
import type { SessionHooks } from './hooks.ts';
import { Playback } from './playback.svelte.ts';
import { questionBefore, questionOnAccepting, type Warning } from './question.ts';
import { SessionView } from './session-view.ts';
import { StoredGame } from './stored-game.svelte.ts';
import { Surrender } from './surrender.svelte.ts';
import { TurnFlow } from './turn-flow.svelte.ts';
import { planRedo, planUndo } from './undo.ts';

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
  readonly screen: SessionView<Setup, State, Event>;

  hooks: SessionHooks | null = null;
  /** A plan for the board to draw, which starts from the position on show. */
  hint: readonly Action[] | null = $state.raw(null);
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
    this.flow = new TurnFlow(this.stored, this.playback, {
      computerTurn: async (skill, signal) =>
        this.hooks?.reply?.() ?? this.computer.takeTurn(match, skill, signal),
      personCalled: (signal) => void (this.mayAdvise && this.surrender.consider(signal)),
      interrupted: () => (this.hint = this.refusal = this.#agreed = null),
    });
    this.screen = new SessionView(this);
  }

  get match(): Match<Setup, State, Event> {
    return this.stored.match;
  }

  get undoBar(): Phrase | null {
    const plan = this.#undoPlan;
    return typeof plan === 'number' ? null : plan;
  }

  get canRedo(): boolean {
    return planRedo(this.stored.history, this.stored.people) !== null;
  }

  /** False while a tutorial chooses the moves. */
  get mayAdvise(): boolean {
    return !this.hooks?.choosesMoves;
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
    const { turn, log } = match;
    const start = log.length;
    try {
      stored.history.perform(actions, $state.snapshot(note as unknown) as Json | undefined, () =>
        this.hooks?.admit?.(note),
      );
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
  playForMe(): void {
    const { flow } = this;
    if (flow.canAct && this.mayAdvise) void flow.letComputerPlay(ADVISER, flow.interrupt());
  }

  /** A hint that ends the turn brings up the question that End turn would, at that point. */
  async playHint(): Promise<void> {
    const { hint, turnEnd } = this;
    if (!hint) return;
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

  undo(): void {
    const plan = this.#undoPlan;
    if (typeof plan === 'number') this.#moveTo(plan);
    else this.refuse({ phrase: plan });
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
