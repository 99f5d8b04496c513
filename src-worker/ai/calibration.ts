/** A straight line on the log-odds of a winning chance, as `scripts/calibrate.ts` fits it to self-play. */
export interface Calibration {
  readonly slope: number;
  /** Only a solo game needs one: between two sides, an even game stays even. */
  readonly bias: number;
}

export const UNCALIBRATED: Calibration = { slope: 1, bias: 0 };

/** Certainty stays as it is. */
export function calibrate(chance: number, { slope, bias }: Calibration): number {
  const inFavour = chance ** slope * Math.exp(bias);
  return inFavour / (inFavour + (1 - chance) ** slope);
}

/** The chance that log-odds stand for. */
export const logistic = (odds: number): number => 1 / (1 + Math.exp(-odds));
