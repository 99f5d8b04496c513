import type { Order } from '#worker/protocol/search.ts';
import { NO_SITE, type Site } from '../rules/range/range.ts';
import type { Squad } from '../rules/squad.ts';
import { NOWHERE, type Place } from '../rules/terrain.ts';
import type { Errand } from '../standing-orders/errands.ts';

const FIELD_BITS = 4;
const FIELD = (1 << FIELD_BITS) - 1;
const FIRE = 1 << (3 * FIELD_BITS);

export const NO_ORDER: Order = -1;

/**
 * One squad's turn: the errand whose chores it does, before or after its walk, and where it walks. With no
 * destination, it goes where the script would send it once its chores are done.
 */
export const squadOrder = (squad: Squad, errand: Errand, destination: Place = NOWHERE): Order =>
  errand | ((destination - NOWHERE) << FIELD_BITS) | (squad << (2 * FIELD_BITS));

export const errandIn = (order: Order): Errand => order & FIELD;
export const destinationIn = (order: Order): Place => ((order >> FIELD_BITS) & FIELD) + NOWHERE;
export const squadIn = (order: Order): Squad => order >> (2 * FIELD_BITS);

/** For the weapon that is ready. NO_SITE means the grid. */
export const fireOrder = (target: Site): Order => FIRE + target - NO_SITE;

export const isFireOrder = (order: Order): boolean => order >= FIRE;
export const targetIn = (order: Order): Site => order - FIRE + NO_SITE;
