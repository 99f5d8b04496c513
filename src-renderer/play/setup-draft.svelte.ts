import type { Game } from '#worker/core/game.ts';
import { withoutHeaders, type Headers } from '#worker/core/headers.ts';
import type { SeatHolder } from '#worker/protocol/bridge.ts';
import type { Level } from '#worker/protocol/levels.ts';
import { roster } from '#renderer/players/roster.svelte.ts';
import { usualLevel } from './coach/results.ts';
import type { GameUi } from './game-ui.ts';
import { freshSeed } from './saves.ts';
import { COMPUTER, seatsAgainst } from './seats.ts';
import type { TimeControl } from './terms/clock.svelte.ts';
import type { Handicap } from './terms/handicap.ts';

/** A game being set up. Headers left out are filled in by the game's `completeHeaders`. */
export class SetupDraft {
  headers: Headers;
  seats: readonly SeatHolder[];
  title = $state('');
  clock: TimeControl | null = $state.raw(null);
  /** It is laid over `headers` as the game starts. */
  handicap: Handicap | null = $state.raw(null);
  /** The key of the player whom it was made for. */
  readonly player = roster.current.key;
  /** Serves unless the headers give a `Seed`. `newOpening(game, headers, seed)` previews what will start. */
  seed: number = $state(freshSeed());

  /** `level` is the opponent's or, in a solo game, the set-up's. */
  constructor(ui: GameUi, level: Level) {
    this.headers = $state.raw(ui.headersOf?.(level) ?? {});
    this.seats = $state.raw(seatsAgainst(ui.game, 0, { ...COMPUTER, level }));
  }

  /** Null takes the header out. */
  setHeader(key: string, value: string | null): void {
    this.headers = { ...withoutHeaders(this.headers, key), ...(value !== null && { [key]: value }) };
  }

  reroll(): void {
    this.seed = freshSeed();
  }
}

/** A game against the current player's next opponent. */
export async function usualDraft(ui: GameUi): Promise<SetupDraft> {
  return new SetupDraft(ui, await usualLevel(ui.game.id));
}

const unstarted = new WeakMap<Game, SetupDraft>();

/** The set-up screen's draft. It outlasts the screen, so a stray Escape does not cost an army just built. */
export async function draftOf(ui: GameUi): Promise<SetupDraft> {
  const kept = unstarted.get(ui.game);
  const isOwn = kept && (roster.find(kept.player) ?? roster.first) === roster.current;
  const draft = isOwn ? kept : await usualDraft(ui);
  unstarted.set(ui.game, draft);
  return draft;
}

export function dropDraft(game: Game): void {
  unstarted.delete(game);
}
