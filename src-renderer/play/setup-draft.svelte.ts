import type { Game } from '#worker/core/game.ts';
import type { Headers } from '#worker/core/headers.ts';
import type { Json, SeatHolder } from '#worker/protocol/bridge.ts';
import type { Level } from '#worker/protocol/levels.ts';
import { usualLevel } from './coach/results.ts';
import type { GameUi } from './game-ui.ts';
import { freshSeed } from './saves.ts';
import { COMPUTER, seatsAgainst } from './seats.ts';

/** A game being set up. Headers left out are filled in by the game's `completeHeaders`. */
export class SetupDraft {
  headers: Headers;
  seats: readonly SeatHolder[];
  title = $state('');
  /** Choices that are no part of the record, such as a clock. They become the game's `extras`. */
  extras: Readonly<Record<string, Json>> = $state.raw({});
  /** Serves unless the headers give a `Seed`. `newOpening(game, headers, seed)` previews what will start. */
  seed: number = $state(freshSeed());

  /** `level` is the opponent's or, in a solo game, the set-up's. */
  constructor(ui: GameUi, level: Level) {
    this.headers = $state.raw(ui.headersOf?.(level) ?? {});
    this.seats = $state.raw(seatsAgainst(ui.game, 0, { ...COMPUTER, level }));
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

/** A game at the level that the player last played. */
export async function usualDraft(ui: GameUi): Promise<SetupDraft> {
  return new SetupDraft(ui, await usualLevel(ui.game.id));
}

const unstarted = new WeakMap<Game, SetupDraft>();

/** The set-up screen's draft. It outlasts the screen, so a stray Escape does not cost an army just built. */
export async function draftOf(ui: GameUi): Promise<SetupDraft> {
  const draft = unstarted.get(ui.game) ?? (await usualDraft(ui));
  unstarted.set(ui.game, draft);
  return draft;
}

export function dropDraft(game: Game): void {
  unstarted.delete(game);
}
