/** Each worker holds its own copy of the rules and the networks, and they share one allowance of search memory. */
const MOST_BY_DEFAULT = 8;

/** Leaves a core for the window. */
export function defaultWorkers(cores: number): number {
  return Math.max(1, Math.min(cores - 1, MOST_BY_DEFAULT));
}
