import type { Message } from '../../../../src-worker/rules/phrase.ts';
import { argumentOf, verbOf } from '../../../../src-worker/rules/steam-diesel/action.ts';
import { hexName, neighboursOf, NO_HEX, type Hex } from '../../../../src-worker/rules/steam-diesel/hex.ts';
import { deedsAt } from '../../../../src-worker/rules/steam-diesel/listing.ts';
import { stepsLeft } from '../../../../src-worker/rules/steam-diesel/movement.ts';
import type { Forecast } from '../../../../src-worker/rules/steam-diesel/orders/forecast.ts';
import { unitsUnder } from '../../../../src-worker/rules/steam-diesel/orders/order.ts';
import { describePiece, kindAt, unitAt } from '../../../../src-worker/rules/steam-diesel/pieces.ts';
import {
  headquartersOf,
  hexOf,
  NO_UNIT,
  unitsOf,
  type State,
  type Unit,
} from '../../../../src-worker/rules/steam-diesel/state.ts';
import { titleOf } from '../words/names.ts';
import { panelWords } from '../words/panel.ts';

/** Where the actor's units and turrets stand. */
function postsOf(state: State): Hex[] {
  if (state.phase !== 'battle') return [];
  const turrets = neighboursOf(state.map.grid, headquartersOf(state, state.actor)).filter(
    (hex) => kindAt(state, hex) === 'turret',
  );
  const units = unitsOf(state, state.actor).map((unit) => hexOf(state, unit));
  return [...units.filter((hex) => hex !== NO_HEX), ...turrets];
}

/** A shot at an enemy, or a capture, that the piece on `hex` could still make. */
function chanceAt(state: State, hex: Hex): 'fire' | 'capture' | null {
  const deeds = deedsAt(state, hex);
  if (deeds.some((deed) => verbOf(deed) === 'fire' && kindAt(state, argumentOf(deed)) !== 'block'))
    return 'fire';
  return deeds.some((deed) => verbOf(deed) === 'capture') ? 'capture' : null;
}

export function hasWorkLeft(state: State, unit: Unit): boolean {
  const hex = hexOf(state, unit);
  return hex !== NO_HEX && (stepsLeft(state, unit) > 0 || deedsAt(state, hex).length > 0);
}

/** The actor's pieces that could still do something, and have no order that is going ahead. */
export function idleHexes(state: State, forecasts: readonly Forecast[]): Hex[] {
  const busy = forecasts.filter(({ status }) => status === 'going').flatMap(({ order }) => unitsUnder(order));
  return postsOf(state).filter((hex) => {
    const unit = unitAt(state, hex);
    const chance = chanceAt(state, hex);
    if (chance === 'fire') return true;
    return unit !== NO_UNIT && !busy.includes(unit) && (chance !== null || stepsLeft(state, unit) > 0);
  });
}

/** What ending the turn in this position would waste. */
export function unusedChance(state: State): Message | null {
  const hex = postsOf(state).find((post) => chanceAt(state, post));
  if (hex === undefined) return null;
  return {
    phrase: chanceAt(state, hex) === 'fire' ? panelWords.unusedShot : panelWords.unusedCapture,
    values: { piece: titleOf(describePiece(state, hex).id), hex: hexName(state.map.grid, hex) },
  };
}
