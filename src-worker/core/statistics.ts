const Z_95 = 1.959964;

/** Wilson's 95% interval, which stays honest near 0 and 1. Counting draws as halves only widens it. */
export function wilsonInterval(score: number, games: number): [number, number] {
  const pull = Z_95 ** 2 / games;
  const centre = (score + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * (score * (1 - score) + pull / 4)) / (1 + pull);
  return [score === 0 ? 0 : centre - reach, score === 1 ? 1 : centre + reach];
}

/** 0 for no values. */
export function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);
}

/** The sign test: how often a fair coin would split at least as unevenly as `rises` against `falls`. */
export function chanceOfSplit(rises: number, falls: number): number {
  const tosses = rises + falls;
  let [logTerm, tail] = [-tosses * Math.LN2, 0];
  for (let heads = 0; heads <= Math.min(rises, falls); heads++) {
    tail += Math.exp(logTerm);
    logTerm += Math.log((tosses - heads) / (heads + 1));
  }
  return Math.min(1, 2 * tail);
}
