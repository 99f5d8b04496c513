import { argumentOf, verbOf } from '../rules/actions.ts';
import { neighboursOf, NO_HEX, type Hex } from '../rules/hex.ts';
import { deedsAt } from '../rules/listing.ts';
import { kindAt, unitAt } from '../rules/pieces.ts';
import { headquartersOf, hexOf, unitsOf, type State } from '../rules/state.ts';
import { orderOf, type Order } from './order.ts';

/** A shot at an enemy, or a capture, that a piece could still make from where it stands. */
export interface Chance {
  readonly kind: 'shot' | 'capture';
  readonly hex: Hex;
}

/** Where the actor's units and turrets stand. */
export function postsOf(state: State): Hex[] {
  if (state.phase !== 'battle') return [];
  const turrets = neighboursOf(state.map.grid, headquartersOf(state, state.actor)).filter(
    (hex) => kindAt(state, hex) === 'turret',
  );
  const units = unitsOf(state, state.actor).map((unit) => hexOf(state, unit));
  return [...units.filter((hex) => hex !== NO_HEX), ...turrets];
}

export function chanceAt(state: State, hex: Hex): Chance['kind'] | null {
  const deeds = deedsAt(state, hex);
  if (deeds.some((deed) => verbOf(deed) === 'fire' && kindAt(state, argumentOf(deed)) !== 'block'))
    return 'shot';
  return deeds.some((deed) => verbOf(deed) === 'capture') ? 'capture' : null;
}

/** A chance that the actor's `orders` will not use. */
export function findChance(state: State, orders: readonly Order[]): Chance | undefined {
  for (const hex of postsOf(state)) {
    const kind = chanceAt(state, hex);
    const order = orderOf(orders, unitAt(state, hex));
    const isOrdered = kind === 'capture' && order?.kind === 'capture' && order.goal === hex;
    if (kind && !isOrdered) return { kind, hex };
  }
  return undefined;
}
