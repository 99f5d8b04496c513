import { NOBODY, type Action, type Game, type Seat } from '#worker/core/game.ts';
import { whyIllegal } from '#worker/core/notation.ts';
import type { Leg, Line } from './definition.ts';

/** Plays actions on copies, so that the state they start from stays as it is. */
export class Legs<Setup, State, Event> {
  readonly #game: Game<Setup, State, Event>;
  readonly #setup: Setup;

  constructor(game: Game<Setup, State, Event>, setup: Setup) {
    this.#game = game;
    this.#setup = setup;
  }

  copyOf(state: State): State {
    const copy = this.#game.createState(this.#setup);
    this.#game.copyState(state, copy);
    return copy;
  }

  /** Plays those of `actions` that are legal, until `isOver` holds of the state and the next one. */
  play(
    before: State,
    actions: readonly Action[],
    isOver?: (state: State, next: Action) => boolean,
  ): Leg<State, Event> {
    const after = this.copyOf(before);
    const played: Action[] = [];
    const events: Event[] = [];
    for (const action of actions) {
      if (isOver?.(after, action)) break;
      if (whyIllegal(this.#game, after, action)) continue;
      this.#game.apply(after, action, events);
      played.push(action);
    }
    return { before, actions: played, events, after };
  }

  /** `actions` are legal, and go on at least until the seat's next turn or the game's end. */
  lineOf(start: State, seat: Seat, actions: readonly Action[], endTurn: Action): Line<State, Event> {
    const game = this.#game;
    const turn = game.turn(start);
    const isOthers = (state: State): boolean => game.actor(state) >= 0 && game.actor(state) !== seat;
    const orders = this.play(
      start,
      actions,
      (state, next) => isOthers(state) || (game.actor(state) === seat && next === endTurn),
    );
    const reply = this.play(
      orders.after,
      actions.slice(orders.actions.length),
      (state) => game.actor(state) === NOBODY || (game.actor(state) === seat && game.turn(state) !== turn),
    );
    return { seat, orders, reply };
  }

  /** `actions`, without those that `suffices` can do without. The later ones are dropped first. */
  trim(start: State, actions: readonly Action[], suffices: (leg: Leg<State, Event>) => boolean): Action[] {
    let kept = [...actions];
    for (let index = kept.length - 1; index >= 0; index = Math.min(index, kept.length) - 1) {
      const shorter = this.play(start, kept.toSpliced(index, 1));
      if (suffices(shorter)) kept = [...shorter.actions];
    }
    return kept;
  }
}
