/** One game's armies, and a way to set any two of them against each other. */
export interface League {
  readonly names: readonly string[];
  /** The score of army `first`, which takes seat 0. `player` is the arena's name for who leads both. */
  play(first: number, second: number, player: string, seed: number): number | Promise<number>;
}
