import { wilsonInterval } from '#worker/core/statistics.ts';

export const percent = (share: number): string => (100 * share).toFixed(0).padStart(3);

export function describeScore(score: number, games: number): string {
  return `${percent(score)}% (${wilsonInterval(score, games).map(percent).join('–')})`;
}
