import type { HeaderReader, Headers } from './headers.ts';
import type { Phrase, Values } from './phrase.ts';
import type { Random } from './random.ts';
import type { Ruleset, RuleTable } from './ruleset.ts';

/** One small order, packed by its game into a non-negative safe integer. */
export type Action = number;

/** Legal for the side to act in every game, and never listed. */
export const RESIGN: Action = -1;

/** A side's index, from 0. */
export type Seat = number;

/** The actor when a die is due. */
export const CHANCE = -1;
/** The actor once the game is over. */
export const NOBODY = -2;
/** A viewer who holds no seat, and so is shown no side's secrets. */
export const SPECTATOR = -3;

/** Why an action is illegal. Its other fields fill the blanks of the phrase for its kind. */
export type Refusal = { readonly kind: string } & Values;

export interface Outcome {
  /** Null for a draw or a lost solo game. */
  readonly winner: Seat | null;
  /** A stable name such as `camp`; the arena counts endings by it. */
  readonly cause: string;
}

/**
 * What a game with hidden information adds. A view has the type of a state, with every secret blanked.
 * The actor, the legal actions of a seat and their refusals depend on that seat's view alone.
 */
export interface Secrets<State, Event> {
  /** A fresh copy that holds only what `viewer`, a seat or SPECTATOR, may know. */
  view(state: State, viewer: Seat): State;
  /** The event as `viewer` may know it, or null if they learn nothing. */
  viewEvent(event: Event, viewer: Seat): Event | null;
  /** Fills `world` with a random full state whose view for `viewer` equals `view`. */
  imagine(view: State, viewer: Seat, random: Random, world: State): void;
  /**
   * A legal log that ends in the same view for `viewer` as `actions` does, with all that they cannot know drawn
   * afresh. `start` is the opening state, and may be changed.
   */
  retell(start: State, actions: readonly Action[], viewer: Seat, random: Random): Action[];
}

/**
 * The rules of one game: the one implementation behind the screen, the saves and the search.
 * `Setup`, `State` and `Event` are plain data, so they cross to a worker by structured cloning.
 */
export interface Game<Setup = unknown, State = unknown, Event = unknown, Why extends Refusal = Refusal> {
  readonly id: string;
  readonly seats: 1 | 2;
  /** The numbers of each `Rules` version, from 1 to the newest. Every one of them must replay. */
  readonly ruleTables: readonly RuleTable[];
  readonly refusalWords: Readonly<Record<Why['kind'], Phrase>>;
  readonly secrets?: Secrets<State, Event>;

  /** Adds what a new game needs and `chosen` lacks, such as armies or a generated map. */
  completeHeaders(chosen: Headers, random: Random, ruleset: Ruleset): Headers;
  /** The set-up carries `ruleset`. Throws a RecordError, through `headers.fail`, for one that it does not allow. */
  readSetup(headers: HeaderReader, ruleset: Ruleset): Setup;
  /** The tidy spelling of a set-up, without the headers that all games share. */
  writeSetup(setup: Setup): Headers;

  createState(setup: Setup): State;
  /** Both states come from one set-up. Allocates nothing. */
  copyState(from: State, to: State): void;

  /** A seat, CHANCE or NOBODY. */
  actor(state: State): Seat;
  /** Turns or rounds begun so far, as the players count them; 0 while setting up. */
  turn(state: State): number;
  outcome(state: State): Outcome | null;

  /**
   * Replaces the contents of `out` with the actor's legal actions, one shortest path to each destination.
   * For CHANCE they are the equally likely results of one die. Empty only once the game is over.
   */
  listActions(state: State, out: ActionList): void;
  /** Null if legal. Takes anything that `parseAction` returns. Never asked of RESIGN or a finished game. */
  refusal(state: State, action: Action): Why | null;
  /** Trusts that `action`, which may be RESIGN, is legal. Appends events only when given a list. */
  apply(state: State, action: Action, events?: Event[]): void;
  /** True if undo may never pass this action. `state` is the one before it. */
  isIrreversible?(state: State, action: Action): boolean;

  /** One line of a record, free of `#` and `:`. `state` is the one before the action. Never given RESIGN. */
  formatAction(state: State, action: Action): string;
  /** `words` are in lower case, with look-alike Cyrillic letters made Latin. Null if they spell no action. */
  parseAction(state: State, words: readonly string[]): Action | null;
}

export function viewOf<Setup, State>(
  game: Game<Setup, State>,
  setup: Setup,
  state: State,
  viewer: Seat,
): State {
  if (game.secrets) return game.secrets.view(state, viewer);
  const copy = game.createState(setup);
  game.copyState(state, copy);
  return copy;
}

export function eventsSeenBy<Event>(
  game: Game<unknown, unknown, Event>,
  events: Event[],
  viewer: Seat,
): Event[] {
  const { secrets } = game;
  return secrets ? events.flatMap((event) => secrets.viewEvent(event, viewer) ?? []) : events;
}

/** 1 for a win, 0 for a loss and a half for a draw. A solo game has no draws. */
export function scoreOf(game: Pick<Game, 'seats'>, outcome: Outcome, seat: Seat): number {
  if (outcome.winner === null) return game.seats === 1 ? 0 : 0.5;
  return outcome.winner === seat ? 1 : 0;
}

/** A reusable list: emptying a plain array would free its storage on every call in a playout. */
export class ActionList {
  length = 0;
  #items = new Float64Array(256);

  clear(): void {
    this.length = 0;
  }

  push(action: Action): void {
    if (this.length === this.#items.length) {
      const larger = new Float64Array(this.length * 2);
      larger.set(this.#items);
      this.#items = larger;
    }
    this.#items[this.length++] = action;
  }

  at(index: number): Action {
    return this.#items[index];
  }

  toArray(): Action[] {
    return Array.from(this.#items.subarray(0, this.length));
  }
}
