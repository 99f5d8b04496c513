import type { Random } from '#worker/core/random.ts';
import type { Draft, Order, Strategy } from '#worker/protocol/search.ts';
import type { Sliced } from '../budget.ts';
import type { Care, TurnModel } from './model.ts';
import { Pauses } from './pauses.ts';

/** A whole turn, with the script's orders written out. */
export interface Variant extends Draft {
  /** The actor's expected score after it, by the value alone. */
  readonly promise: number;
}

/** A turn's first few orders, and the variant that the script makes of them. */
interface Opening<Position> {
  readonly position: Position;
  readonly orders: readonly Order[];
  readonly variant: Variant;
}

/** Turns this close in value are taken to end alike. */
const TIE = 1e-9;

export const byPromise = (one: Variant, other: Variant): number => other.promise - one.promise;

const always = (): boolean => true;

/** The draft's orders that are possible at `start`, and then the script's for the rest of the turn. */
export function writtenOut<Position>(model: TurnModel<Position>, start: Position, draft: Draft): Order[] {
  const position = model.createPosition();
  model.copy(start, position);
  const given = draft.orders.filter((order) => model.give(position, draft.strategy, order));
  model.finish(position, draft.strategy, given);
  return given;
}

/** Finds good turns by the value alone, without looking at the enemy's reply. */
export class Drafter<Position> {
  readonly model: TurnModel<Position>;
  readonly #scratch: Position;
  readonly #choices: Int32Array;
  readonly #spare: Position[] = [];
  readonly #pauses = new Pauses();

  constructor(model: TurnModel<Position>) {
    this.model = model;
    this.#scratch = model.createPosition();
    this.#choices = new Int32Array(model.mostChoices);
  }

  /** Plays a whole turn on `position`, without the orders that are not possible there. */
  play(position: Position, { strategy, orders }: Draft): void {
    for (const order of orders) this.model.give(position, strategy, order);
    this.model.finish(position, strategy);
  }

  tryOut(start: Position, { strategy, orders }: Draft): Variant {
    const { model } = this;
    model.copy(start, this.#scratch);
    const given: Order[] = [];
    for (const order of orders) if (model.give(this.#scratch, strategy, order)) given.push(order);
    return this.#finish(model.actor(start), strategy, given);
  }

  /** Adds an order at a time, and keeps the best `width` turns. Returns them, best first. */
  *beam(start: Position, strategy: Strategy, width: number, mayGoOn = always): Sliced<Variant[]> {
    const { model } = this;
    const seat = model.actor(start);
    const variant = this.tryOut(start, { strategy, orders: [] });
    let kept: Opening<Position>[] = [{ position: this.#copyOf(start), orders: [], variant }];
    for (let isGrowing = width > 0; isGrowing;) {
      const longer: Opening<Position>[] = [];
      isGrowing = false;
      for (const opening of kept) {
        const count = mayGoOn() ? model.listOrders(opening.position, strategy, this.#choices) : 0;
        for (let index = 0; index < count; index++) {
          const position = this.#copyOf(opening.position);
          const orders = [...opening.orders, this.#choices[index]];
          model.give(position, strategy, this.#choices[index]);
          // The script's own order comes first, and the opening's variant has played it already.
          if (index > 0) model.copy(position, this.#scratch);
          const variant = index > 0 ? this.#finish(seat, strategy, orders.slice()) : opening.variant;
          this.#keep(longer, width, { position, orders, variant });
          if (this.#pauses.isDue()) yield null;
        }
        if (count === 0) this.#keep(longer, width, opening);
        else this.#spare.push(opening.position);
        isGrowing ||= count > 0;
      }
      kept = longer;
    }
    for (const { position } of kept) this.#spare.push(position);
    return kept.map((opening) => opening.variant);
  }

  /** Mutates the best turn so far `tries` times. Returns those whose promise is not in `seen`, best first. */
  *climb(
    start: Position,
    from: Variant,
    tries: number,
    random: Random,
    mayGoOn = always,
    seen = new Set([from.promise]),
  ): Sliced<Variant[]> {
    const met: Variant[] = [];
    let best = from;
    for (let left = tries; left > 0 && mayGoOn(); left--) {
      const variant = this.tryOut(start, this.model.mutate(start, best, random));
      if (!seen.has(variant.promise)) met.push(variant);
      seen.add(variant.promise);
      if (variant.promise > best.promise) best = variant;
      if (this.#pauses.isDue()) yield null;
    }
    return met.sort(byPromise);
  }

  *bestTurn(start: Position, strategy: Strategy, { width, tries }: Care, random: Random): Sliced<Variant> {
    const [first] = yield* this.beam(start, strategy, width);
    const [found = first] = yield* this.climb(start, first, tries, random);
    return found.promise > first.promise ? found : first;
  }

  /** Finishes the turn in `#scratch`. */
  #finish(seat: number, strategy: Strategy, orders: Order[]): Variant {
    const { model } = this;
    let value = model.valueAfter?.(this.#scratch, strategy, orders);
    if (value === undefined) {
      model.finish(this.#scratch, strategy, orders);
      value = model.value(this.#scratch);
    }
    return { strategy, orders, promise: seat === 0 ? value : 1 - value };
  }

  #copyOf(position: Position): Position {
    const copy = this.#spare.pop() ?? this.model.createPosition();
    this.model.copy(position, copy);
    return copy;
  }

  #keep(kept: Opening<Position>[], width: number, opening: Opening<Position>): void {
    const { promise } = opening.variant;
    let rank = kept.length;
    while (rank > 0 && kept[rank - 1].variant.promise <= promise - TIE) rank--;
    const isRepeat = rank > 0 && kept[rank - 1].variant.promise < promise + TIE;
    if (isRepeat || rank === width) this.#spare.push(opening.position);
    else {
      if (kept.length === width) this.#spare.push(kept[width - 1].position);
      for (let at = Math.min(kept.length, width - 1); at > rank; at--) kept[at] = kept[at - 1];
      kept[rank] = opening;
    }
  }
}
