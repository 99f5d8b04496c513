import type { Weapon } from '#worker/games/rocket-strike/rules/range/events.ts';
import type { Point } from '#renderer/play/drawing/points.ts';

/** How high each weapon throws, for the distance that it covers, and at the least. */
const LOFT = { rocket: 0.4, shell: 0.36 };
const LEAST_LOFT = 110;

/**
 * The path of a shot, in a box whose top it does not leave. A rocket climbs and then dives, a shell keeps to a
 * parabola, and a shot along the chain of sites swings out to the side, where its arc can be seen.
 */
export function trajectory(weapon: Weapon, from: Point, to: Point): string {
  const across = to.x - from.x;
  const loft = Math.max(LEAST_LOFT, LOFT[weapon] * Math.hypot(across, to.y - from.y));
  const swing = Math.abs(across) < LEAST_LOFT ? loft : 0;
  const [climb, dive] = weapon === 'rocket' ? [0.08, 0.7] : [1 / 3, 2 / 3];
  const handle = (share: number): string => {
    const y = from.y + share * (to.y - from.y) - loft;
    return `${Math.round(from.x + share * across + swing)} ${Math.round(Math.max(0, y))}`;
  };
  return `M${from.x} ${from.y}C${handle(climb)} ${handle(dive)} ${to.x} ${to.y}`;
}
