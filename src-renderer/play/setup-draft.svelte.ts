import type { Game } from '#worker/core/game.ts';
import type { Headers } from '#worker/core/headers.ts';
import type { Json, SeatHolder } from '#worker/protocol/bridge.ts';
import { freshSeed } from './saves.ts';
import { seatsAgainst } from './seats.ts';

/** A game being set up. Headers left out are filled in by the game's `completeHeaders`. */
export class SetupDraft {
  headers: Headers = $state.raw({});
  seats: readonly SeatHolder[];
  title = $state('');
  /** Choices that are no part of the record, such as a clock. They become the game's `extras`. */
  extras: Readonly<Record<string, Json>> = $state.raw({});
  /** Serves unless the headers give a `Seed`. `newOpening(game, headers, seed)` previews what will start. */
  seed: number = $state(freshSeed());

  constructor(game: Game) {
    this.seats = $state.raw(seatsAgainst(game, 0));
  }

  /** Null takes the header out. */
  setHeader(key: string, value: string | null): void {
    const others = Object.entries(this.headers).filter(([other]) => other !== key);
    this.headers = Object.fromEntries(value === null ? others : [...others, [key, value]]);
  }

  setExtra(key: string, value: Json): void {
    this.extras = { ...this.extras, [key]: value };
  }

  reroll(): void {
    this.seed = freshSeed();
  }
}

const unstarted = new WeakMap<Game, SetupDraft>();

/** The set-up screen's draft. It outlasts the screen, so a stray Escape does not cost an army just built. */
export function draftOf(game: Game): SetupDraft {
  const draft = unstarted.get(game) ?? new SetupDraft(game);
  unstarted.set(game, draft);
  return draft;
}

export function dropDraft(game: Game): void {
  unstarted.delete(game);
}
