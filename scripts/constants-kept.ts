/**
 * Output options for any bundle that holds a search. Vite would turn each top-level `const` into a `var`, which
 * V8 must read again at every use: a random playout then takes twice as long.
 */
export const CONSTANTS_KEPT = { topLevelVar: false } as const;
