import { ActionList, CHANCE, viewOf, type Action, type Game, type Outcome, type Seat } from './game.ts';
import { readAction, whyIllegal, writeAction } from './notation.ts';
import type { Opening } from './opening.ts';
import { deriveSeed } from './random.ts';
import { RecordError } from './record-error.ts';

export interface LogEntry {
  readonly action: Action;
  /** The action as a line of the record. */
  readonly text: string;
  readonly actor: Seat;
  /** The game's turn when the action was taken. */
  readonly turn: number;
  readonly irreversible: boolean;
}

/** A game in progress: a log of legal actions, the state they lead to, and the dice. */
export class Match<Setup = unknown, State = unknown, Event = unknown> {
  readonly opening: Opening<Setup, State, Event>;
  readonly game: Game<Setup, State, Event>;
  /** The full state, secrets included. It is changed in place. */
  readonly state: State;
  readonly #log: LogEntry[] = [];
  readonly #faces = new ActionList();
  #rolls = 0;

  constructor(opening: Opening<Setup, State, Event>) {
    this.opening = opening;
    this.game = opening.game;
    this.state = this.game.createState(opening.setup);
  }

  get log(): readonly LogEntry[] {
    return this.#log;
  }

  get actor(): Seat {
    return this.game.actor(this.state);
  }

  get turn(): number {
    return this.game.turn(this.state);
  }

  get outcome(): Outcome | null {
    return this.game.outcome(this.state);
  }

  /** A copy that is safe to hand to `viewer`. */
  view(viewer: Seat): State {
    return viewOf(this.game, this.opening.setup, this.state, viewer);
  }

  /** Throws a RecordError, and changes nothing, if the action is illegal. */
  play(action: Action, events?: Event[]): void {
    const reason = whyIllegal(this.game, this.state, action);
    if (reason) throw new RecordError(null, reason.phrase, reason.values);
    this.#append(action, events);
  }

  /** Plays one line of a record. */
  playText(text: string, line: number | null = null, events?: Event[]): void {
    this.#append(readAction(this.game, this.state, text, line), events);
  }

  /** The result of the die that is due. Roll number n depends on the seed and n alone, so undo changes none. */
  nextRoll(): Action {
    this.game.listActions(this.state, this.#faces);
    return this.#faces.at(deriveSeed(this.opening.seed, this.#rolls) % this.#faces.length);
  }

  /** Rolls until a seat is to act or the game is over. */
  rollDice(events?: Event[]): void {
    while (this.actor === CHANCE) this.#append(this.nextRoll(), events);
  }

  /** A fresh full state after the first `length` actions. */
  stateAt(length: number): State {
    const state = this.game.createState(this.opening.setup);
    for (let index = 0; index < length; index++) this.game.apply(state, this.#log[index].action);
    return state;
  }

  /** An independent match at the same point, with the same dice to come. */
  fork(): Match<Setup, State, Event> {
    const fork = new Match(this.opening);
    this.game.copyState(this.state, fork.state);
    for (const entry of this.#log) fork.#log.push(entry);
    fork.#rolls = this.#rolls;
    return fork;
  }

  /** Keeps the first `length` actions. Replaying them, rather than reversing the rest, cannot leave a trace. */
  rewind(length: number): void {
    this.game.copyState(this.stateAt(length), this.state);
    this.#rolls -= this.#log.splice(length).filter((entry) => entry.actor === CHANCE).length;
  }

  #append(action: Action, events?: Event[]): void {
    const { game, state, actor, turn } = this;
    const text = writeAction(game, state, action);
    const irreversible = game.isIrreversible?.(state, action) ?? false;
    game.apply(state, action, events);
    this.#log.push({ action, text, actor, turn, irreversible });
    if (actor === CHANCE) this.#rolls++;
  }
}
