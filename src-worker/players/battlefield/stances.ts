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

export const STEADY: Stance = { caution: 0.45, shyness: 0.15, advance: 1.4, pursuit: 1, ground: 5, raid: 6, alarm: 3 };
const WARY: Stance = { ...STEADY, caution: 1.2, shyness: 0.5, advance: 0.3, pursuit: 0.5, ground: 3, alarm: 5 };
const BOLD: Stance = { ...STEADY, caution: 0.15, shyness: 0.05, advance: 4, pursuit: 0, raid: 50, alarm: 1 };

/** The plans that the search weighs for a whole half. */
export const STANCES: readonly Stance[] = [STEADY, WARY, BOLD];

export const CAMP_RUSH: Stance = { ...BOLD, caution: 0, shyness: 0, advance: 40 };
export const TURTLE: Stance = { ...WARY, advance: -8, pursuit: 0, ground: -30, raid: 0 };
