import type { Message } from '#worker/core/phrase.ts';
import type { SupplyLedger } from '#worker/games/steam-diesel/referee/ledger.ts';
import { gameIn, textOf, type TableGame } from './stored-text.ts';

const KEY = 'four-fronts.ledger';

/**
 * `refused`: the browser does not store. `followed`: another tab's change is on show. `overtaken`: the same, found
 * only when an entry was made, which was then dropped. `conflict`: this tab and the store each hold what the other lacks.
 */
type Trouble =
  | { readonly kind: 'refused' | 'followed' | 'overtaken' | 'conflict' }
  | { readonly kind: 'unreadable'; readonly reason: Message; readonly text: string };

/** The one game that the browser keeps. It never writes over what it has not shown, unless told to. */
export class KeptGame {
  game: TableGame | null = $state.raw(null);
  trouble: Trouble | null = $state.raw(null);
  #hasUnsaved = false;
  /** What the store held when this tab last read or wrote it. */
  #known: string | null = null;
  readonly #store: () => Pick<Storage, 'getItem' | 'setItem'>;

  /** `store` is a function, since a browser that refuses storage throws at the mere mention of it. */
  constructor(store: () => Pick<Storage, 'getItem' | 'setItem'>) {
    this.#store = store;
    this.takeStored();
  }

  get hasUnsaved(): boolean {
    return this.#hasUnsaved;
  }

  /** Catches up with other tabs. True if that changed the game on show. */
  follow(): boolean {
    const text = this.#read();
    if (text === null || text === this.#known) return false;
    if (this.game && (this.#hasUnsaved || 'unreadable' in gameIn(text))) {
      this.#hasUnsaved = true;
      this.trouble = { kind: 'conflict' };
      return false;
    }
    this.#show(text);
    this.trouble ??= { kind: 'followed' };
    return true;
  }

  /** A change that cannot be stored still counts, and the next one tries again. */
  change(update: (ledger: SupplyLedger) => SupplyLedger): void {
    if (this.follow()) this.trouble = { kind: 'overtaken' };
    else if (this.game) this.start({ ...this.game, book: update(this.game.book) });
  }

  start(game: TableGame): void {
    this.game = game;
    this.#hasUnsaved = true;
    this.save();
  }

  save(): void {
    if (!this.game) return this.takeStored();
    const text = this.#read();
    if (text !== null && text !== this.#known) this.trouble = { kind: 'conflict' };
    else this.overwrite();
  }

  /** Stores the game on show in place of whatever is there. What cannot be read is first copied aside. */
  overwrite(): void {
    if (!this.game) return;
    const text = textOf(this.game);
    try {
      const store = this.#store();
      const former = store.getItem(KEY);
      if (former !== null && 'unreadable' in gameIn(former))
        store.setItem(`${KEY}.unreadable.${Date.now()}`, former);
      store.setItem(KEY, text);
      [this.#known, this.#hasUnsaved, this.trouble] = [text, false, null];
    } catch {
      this.trouble = { kind: 'refused' };
    }
  }

  /** Gives up the game on show for the stored one, if there is one. */
  takeStored(): void {
    const text = this.#read();
    if (text !== null) this.#show(text);
  }

  dismiss(): void {
    this.trouble = null;
  }

  #read(): string | null {
    try {
      return this.#store().getItem(KEY);
    } catch {
      this.trouble = { kind: 'refused' };
      return null;
    }
  }

  #show(text: string): void {
    const read = gameIn(text);
    [this.#known, this.#hasUnsaved] = [text, false];
    this.game = 'unreadable' in read ? null : read;
    this.trouble = 'unreadable' in read ? { kind: 'unreadable', reason: read.unreadable, text } : null;
  }
}
