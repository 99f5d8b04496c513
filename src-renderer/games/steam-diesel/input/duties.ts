import type { Message } from '#worker/core/phrase.ts';
import { hexName, NO_HEX, type Hex } from '#worker/games/steam-diesel/rules/hex.ts';
import { deedsAt } from '#worker/games/steam-diesel/rules/listing.ts';
import { stepsLeft } from '#worker/games/steam-diesel/rules/movement.ts';
import { describePiece, unitAt } from '#worker/games/steam-diesel/rules/pieces.ts';
import { hexOf, NO_UNIT, type State, type Unit } from '#worker/games/steam-diesel/rules/state.ts';
import { chanceAt, findChance, postsOf } from '#worker/games/steam-diesel/standing-orders/chances.ts';
import { unitsUnder, type Order } from '#worker/games/steam-diesel/standing-orders/order.ts';
import type { Outlook } from '#worker/games/steam-diesel/standing-orders/outlook.ts';
import { titleOf } from '../words/names.ts';
import { panelWords } from '../words/panel.ts';

export function hasWorkLeft(state: State, unit: Unit): boolean {
  const hex = hexOf(state, unit);
  return hex !== NO_HEX && (stepsLeft(state, unit) > 0 || deedsAt(state, hex).length > 0);
}

/** The actor's pieces that could still do something, and have no order that is going ahead. */
export function idleHexes(state: State, outlooks: readonly Outlook[]): Hex[] {
  const busy = outlooks.filter(({ status }) => status === 'going').flatMap(({ order }) => unitsUnder(order));
  return postsOf(state).filter((hex) => {
    const unit = unitAt(state, hex);
    const chance = chanceAt(state, hex);
    if (chance === 'shot') return true;
    return unit !== NO_UNIT && !busy.includes(unit) && (chance !== null || stepsLeft(state, unit) > 0);
  });
}

/** What ending the turn in this position would waste. */
export function unusedChance(state: State, orders: readonly Order[] = []): Message | null {
  const chance = findChance(state, orders);
  if (!chance) return null;
  const { kind, hex } = chance;
  return {
    phrase: kind === 'shot' ? panelWords.unusedShot : panelWords.unusedCapture,
    values: { piece: titleOf(describePiece(state, hex).id), hex: hexName(state.map.grid, hex) },
  };
}
