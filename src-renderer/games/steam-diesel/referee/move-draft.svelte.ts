import type { Message } from '#worker/core/phrase.ts';
import { priceOf, whyNotEnter, type Accounts } from '#worker/games/steam-diesel/referee/accounts.ts';
import { VEHICLES, type Move } from '#worker/games/steam-diesel/referee/ledger.ts';
import { STANDARD_RULES } from '#worker/games/steam-diesel/rules/ruleset.ts';
import { words } from './words.ts';

export const LENGTHS = Array.from({ length: STANDARD_RULES.vehicleSteps }, (_, index) => ({
  value: index + 1,
  label: String(index + 1),
}));

/** The move that is being put together, before it is paid for. */
export class MoveDraft {
  vehicle = $state(VEHICLES[0].id);
  hexes = $state(1);
  passenger = $state(false);
  readonly #accounts: () => Accounts;

  constructor(accounts: () => Accounts) {
    this.#accounts = accounts;
  }

  get #move(): Move {
    return { kind: 'move', vehicle: this.vehicle, hexes: this.hexes, passenger: this.passenger };
  }

  get refusal(): Message | null {
    return whyNotEnter(this.#accounts(), this.#move);
  }

  /** What it costs and leaves, or why it cannot be paid for. */
  get quote(): Message {
    const { stocks, actor } = this.#accounts();
    const { resource, cost } = priceOf(this.#move);
    const values = { cost, resource, left: stocks[actor][resource] - cost };
    return this.refusal ?? { phrase: words.leaves, values };
  }

  /** The passenger does not carry over, or the next move would cost double unnoticed. */
  take(): Move {
    const move = this.#move;
    this.passenger = false;
    return move;
  }

  /** Leaves nothing of one player's move for the next. */
  reset(): void {
    [this.vehicle, this.hexes, this.passenger] = [VEHICLES[0].id, 1, false];
  }
}
