import { createContext, type Snippet } from 'svelte';
import type { Seat } from '#worker/core/game.ts';

/** What a campaign, a tutorial or a puzzle adds to the screen of a game that is part of it. */
export interface ScreenSlots {
  /** A strip under the board. */
  readonly strip?: Snippet;
  /** The name of a side that no person holds. Empty for its usual one. */
  readonly nameAt?: (seat: Seat) => string;
  /** More for the result screen. */
  readonly summary?: Snippet;
  /** Takes the place of Rematch. */
  readonly onward?: Snippet;
  /** Takes the place of the button that leads home. */
  readonly leave?: Snippet;
}

export const [getSlots, setSlots] = createContext<() => ScreenSlots>();
