import type { GameEvent } from '#worker/games/rocket-strike/rules/events.ts';
import { SITES } from '#worker/games/rocket-strike/rules/range/range.ts';
import type { Point } from '#renderer/play/drawing/points.ts';
import { SPOTS } from '../map/geography.ts';

export interface Crater extends Point {
  readonly radius: number;
}

/** Where shots land around a site, in turn: clear of its plate and its name. */
const LANDINGS: readonly (readonly [number, number])[] = [
  [-52, -42],
  [43, 26],
  [-43, 26],
  [52, -44],
  [-22, -46],
  [22, -46],
  [-76, -36],
  [76, -34],
  [-66, 2],
  [68, 4],
];
const RADII = { shell: 8, rocket: 15 };

/** What the shots at the sites have left. Once a site is ringed with craters, new shots land in the old ones. */
export function remainsOf(events: readonly GameEvent[]): Crater[] {
  const shots = events.filter((event) => event.kind === 'site-shot');
  return SITES.flatMap((site) => {
    const radii: number[] = [];
    for (const [index, { weapon }] of shots.filter((shot) => shot.site === site).entries()) {
      const landing = index % LANDINGS.length;
      radii[landing] = Math.max(radii.at(landing) ?? 0, RADII[weapon]);
    }
    const { x, y } = SPOTS[site];
    return radii.map((radius, landing) => ({
      x: x + LANDINGS[landing][0],
      y: y + LANDINGS[landing][1],
      radius,
    }));
  });
}
