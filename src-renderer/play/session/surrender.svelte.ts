import type { Action } from '#worker/core/game.ts';
import type { Match } from '#worker/core/match.ts';
import type { Gesture } from '#worker/protocol/bridge.ts';
import { surrenderAt } from '../computer/computer.svelte.ts';
import type { StoredGame } from './stored-game.svelte.ts';

/** The extra that holds the cursor of the one offer that is announced, or false once it is declined. */
const OFFER_EXTRA = 'surrender';
/** The first turn of a mission in which it offers, and the first if it began that mission without hope. */
const FIRST_OFFER = { usual: 3, hopeless: 10 };

/** Only the side to act can resign, so the computer offers to do so in place of its last turn. */
export interface Offer {
  readonly action: Action;
  /** The cursor before that turn, and the length of the log there. */
  readonly cursor: number;
  readonly position: number;
}

/**
 * The computer's offer to give up a game against one person. It follows from the position, so undo and a restart
 * need no care. The first is announced, and later ones only stand in the game's menu.
 */
export class Surrender {
  readonly #stored: StoredGame;
  #judged: { readonly turn: Gesture; readonly offer: Offer | null } | null = $state.raw(null);

  constructor(stored: StoredGame) {
    this.#stored = stored;
  }

  get offer(): Offer | null {
    const judged = this.#judged;
    return judged && judged.turn === this.#stored.gestures[this.#lastTurn] ? judged.offer : null;
  }

  get isAnnounced(): boolean {
    return this.offer !== null && this.#stored.extras[OFFER_EXTRA] === this.offer.cursor;
  }

  /** Asks the computer about its last turn, unless it has answered already. */
  async consider(signal: AbortSignal): Promise<void> {
    const stored = this.#stored;
    const cursor = this.#lastTurn;
    const turn: Gesture | undefined = stored.gestures[cursor];
    if (!turn || turn === this.#judged?.turn) return;
    const position = stored.history.logLengthAt(cursor);
    let action = await this.#surrenderIn(cursor);
    if (action !== null && stored.isBattle && (await this.#isAsDesigned())) action = null;
    if (signal.aborted) return;
    this.#judged = { turn, offer: action === null ? null : { action, cursor, position } };
    if (action !== null && !(OFFER_EXTRA in stored.extras)) stored.setExtra(OFFER_EXTRA, cursor);
  }

  decline(): void {
    this.#stored.setExtra(OFFER_EXTRA, false);
  }

  /** A copy of the match as it would end. */
  endingOf({ action, position }: Offer): Match {
    const ending = this.#stored.match.fork();
    ending.rewind(position);
    ending.play(action);
    return ending;
  }

  /** What the computer would do in place of its gesture number `cursor`. */
  #surrenderIn(cursor: number): Promise<Action | null> {
    const { history, match } = this.#stored;
    // The search reports a worker's failure, and a missed offer costs nothing.
    return surrenderAt(match, history.logLengthAt(cursor), history.logLengthAt(cursor + 1)).catch(() => null);
  }

  /** A mission may start its enemy without hope against good play. Those odds are the designer's, and are put to the test. */
  async #isAsDesigned(): Promise<boolean> {
    const { gestures, seats, match } = this.#stored;
    const first = gestures.findIndex(({ seat }) => seats[seat]?.kind === 'computer');
    if (match.turn >= FIRST_OFFER.hopeless) return false;
    return match.turn < FIRST_OFFER.usual || (await this.#surrenderIn(first)) !== null;
  }

  /** The index of the computer's last gesture, or -1 unless it is the one person's turn. */
  get #lastTurn(): number {
    const { people, match, gestures, seats } = this.#stored;
    if (people.length !== 1 || match.actor !== people[0]) return -1;
    return gestures.findLastIndex(({ seat }) => seats[seat]?.kind === 'computer');
  }
}
