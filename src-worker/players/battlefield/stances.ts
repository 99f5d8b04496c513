/** The temper in which the script plays a half. Its numbers are in the units of cost. */
export interface Stance {
  /** The part of the enemy's possible reply that a squad fears. */
  readonly caution: number;
  /** The same, for volleys, which the enemy must share among targets. */
  readonly shyness: number;
  /** What a squad worth 100 gains by each step toward the enemy camp. */
  readonly advance: number;
  /** What it gains by each step toward the nearest enemy. */
  readonly pursuit: number;
  /** What it gains by standing outside its own zone, for field points. */
  readonly ground: number;
  /** What it gains by standing one move from a camp that it could take. */
  readonly raid: number;
  /** How much more an attack is worth on an enemy that could take the camp. */
  readonly alarm: number;
}

export const STEADY: Stance = {
  caution: 0.6,
  shyness: 0.3,
  advance: 2,
  pursuit: 1,
  ground: 8,
  raid: 15,
  alarm: 1.5,
};
const WARY: Stance = { ...STEADY, caution: 1.3, shyness: 0.6, advance: 0.3, ground: 3, raid: 5, alarm: 3 };
const BOLD: Stance = { ...STEADY, caution: 0.15, shyness: 0.1, advance: 5, pursuit: 0, raid: 50 };

/** The plans that the search weighs for a whole half. */
export const STANCES: readonly Stance[] = [STEADY, WARY, BOLD];

export const CAMP_RUSH: Stance = { ...BOLD, caution: 0, shyness: 0, advance: 40 };
export const TURTLE: Stance = { ...WARY, advance: -8, pursuit: 0, ground: -30, raid: 0 };
