import { getContext, setContext } from 'svelte';

const KEY = Symbol('company');

/** Tells the game's screen under the calling component which company marched into its battle. */
export function setCompany(company: unknown): void {
  setContext(KEY, company);
}

/** For a component to call as it is made: the company as the battle began, or null outside a campaign. */
export function getCompany(): unknown {
  return getContext(KEY) ?? null;
}
