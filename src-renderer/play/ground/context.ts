import { getContext, setContext } from 'svelte';
import type { Ground } from '#worker/campaign/ground.ts';

const KEY = Symbol('ground');
const PLAIN: Ground = {};

/** Every board under the calling component is drawn on this ground. */
export function setGround(ground: () => Ground): void {
  setContext(KEY, ground);
}

/** For a board to call as it is made. Outside a mission the ground is empty. */
export function getGround(): () => Ground {
  return getContext<(() => Ground) | undefined>(KEY) ?? ((): Ground => PLAIN);
}
