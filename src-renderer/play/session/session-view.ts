import type { Action, Game, Outcome, Seat } from '#worker/core/game.ts';
import { whyIllegal } from '#worker/core/notation.ts';
import type { Message } from '#worker/core/phrase.ts';
import type { Json } from '#worker/protocol/bridge.ts';
import { PlaybackView } from './playback-view.ts';
import type { Playback } from './playback.svelte.ts';
import type { Warning } from './question.ts';
import type { StoredGame } from './stored-game.svelte.ts';
import type { TurnFlow } from './turn-flow.svelte.ts';

/** The part of a session that the view reads.  */
interface Source<Setup, State, Event> {
  readonly game: Game<Setup, State, Event>;
  readonly setup: Setup;
  readonly playback: Playback<Setup, State, Event>;
  readonly stored: StoredGame<Setup, State, Event>;
  readonly flow: TurnFlow;
  readonly computer: { readonly thinkingFor: Seat | null };
  readonly hint: readonly Action[] | null;
  readonly spotlight: string | null;
  readonly hooks: object | null;
  readonly canRedo: boolean;
  refusal: Message | null;
  refuse(reason: Message): void;
  confirm(actions: readonly Action[], warning: Warning): Promise<boolean>;
  perform(actions: readonly Action[], note?: Json): Promise<boolean>;
}

/** All that a game's screen may read and do. Nothing on it leads to the match, or to another seat's secrets. */
export class SessionView<Setup = unknown, State = unknown, Event = unknown> {
  readonly game: Game<Setup, State, Event>;
  readonly setup: Setup;
  readonly playback: PlaybackView<State, Event>;
  readonly #source: Source<Setup, State, Event>;

  constructor(source: Source<Setup, State, Event>) {
    this.#source = source;
    this.game = source.game;
    this.setup = source.setup;
    this.playback = new PlaybackView(source.playback);
  }

  /** The position on show, as the viewer may know it. Each is a fresh object; never change it. */
  get view(): State {
    return this.#source.playback.view;
  }

  /** The seat whose side of things is shown, or SPECTATOR. */
  get viewer(): Seat {
    return this.#source.playback.viewer;
  }

  /** Who acts in the position on show. */
  get actor(): Seat {
    return this.game.actor(this.view);
  }

  /** How the position on show stands. */
  get outcome(): Outcome | null {
    return this.game.outcome(this.view);
  }

  /** Offer orders only while it is true. Views also change during playback, replay and undo. */
  get canAct(): boolean {
    return this.#source.flow.canAct;
  }

  get isSettled(): boolean {
    return this.#source.flow.isSettled;
  }

  get paused(): boolean {
    return this.#source.flow.paused;
  }

  get isComputerThinking(): boolean {
    return this.#source.computer.thinkingFor !== null;
  }

  /** Orders that run by themselves must wait while it is true, or they would play again what was just undone. */
  get canRedo(): boolean {
    return this.#source.canRedo;
  }

  get isOwnPlay(): boolean {
    return this.#source.stored.isOwnPlay;
  }

  /** False for a tutorial, and for a campaign's battle even once the campaign is deleted. */
  get isFreePlay(): boolean {
    return this.#source.hooks === null && !this.#source.stored.isBattle;
  }

  /** True for a battle of a campaign that is still there. */
  get isMission(): boolean {
    return this.#source.hooks !== null && this.#source.stored.isBattle;
  }

  get people(): readonly Seat[] {
    return this.#source.stored.people;
  }

  /** A solo game's seed, which its player may share. Null in any other, where it would tell the dice to come. */
  get seed(): number | null {
    return this.game.seats === 1 ? this.#source.stored.match.opening.seed : null;
  }

  /** A plan to draw, which starts from `view`. It is also set while a game is reviewed. */
  get hint(): readonly Action[] | null {
    return this.#source.hint;
  }

  /** What a tutorial is pointing at. A canvas must put an element in its place. */
  get spotlight(): string | null {
    return this.#source.spotlight;
  }

  /** The viewer's standing orders and the like, or null. Undo restores them with the position. */
  get note(): Json {
    return this.#source.stored.history.noteOf(this.viewer);
  }

  /** The viewer's own data that undo leaves alone, such as their clock or a layout in the making. */
  ownExtra(name: string): Json | undefined {
    return this.#source.stored.extras[`${name}-${this.viewer}`];
  }

  setOwnExtra(name: string, value: Json): void {
    this.#source.stored.setExtra(`${name}-${this.viewer}`, value);
  }

  /**
   * Plays one gesture of the viewer's, all of it or none, and replaces their note if one is given.
   * Resolves to true once it is committed and shown, or to false once the player has been told why not.
   */
  perform(actions: readonly Action[], note?: Json): Promise<boolean> {
    return this.#source.perform(actions, note);
  }

  /** Asks before a gesture, in one question with whatever a campaign has to say against it. */
  confirm(actions: readonly Action[], warning: Warning): Promise<boolean> {
    return this.#source.confirm(actions, warning);
  }

  whyNot(action: Action): Message | null {
    return whyIllegal(this.game, this.view, action);
  }

  /** Tells the player why what they tried cannot be done. */
  refuse(reason: Message): void {
    this.#source.refuse(reason);
  }

  dismissRefusal(): void {
    this.#source.refusal = null;
  }
}
