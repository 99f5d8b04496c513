import { getContext, setContext } from 'svelte';
import type { Seat } from '#worker/core/game.ts';

const KEY = Symbol('company');
const SEAT_KEY = Symbol('company seat');

/** Tells the game's screen under the calling component which company marched into its battle, and on which side. */
export function setCompany(company: unknown, seat: Seat): void {
  setContext(KEY, company);
  setContext(SEAT_KEY, seat);
}

/** For a component to call as it is made: the company as the battle began, or null outside a campaign. */
export function getCompany(): unknown {
  return getContext(KEY) ?? null;
}

/** Likewise, the side that the company fights on. */
export function getCompanySeat(): Seat | null {
  return getContext<Seat | undefined>(SEAT_KEY) ?? null;
}
