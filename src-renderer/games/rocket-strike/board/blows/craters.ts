import type { GameEvent } from '#worker/games/rocket-strike/rules/events.ts';
import { SITES } from '#worker/games/rocket-strike/rules/range/range.ts';
import { SPOTS, type Point } from '../map/geography.ts';

export interface Crater extends Point {
  readonly radius: number;
}

/** Where shots land around a site, in turn: off its roads, above its name, and first where no squad stands. */
const LANDINGS: readonly (readonly [number, number])[] = [
  [27, -37],
  [-24, -40],
  [50, -48],
  [-47, -50],
  [41, 24],
  [-43, 22],
  [-70, -40],
  [73, -38],
  [-66, 2],
  [68, 4],
];
const RADII = { shell: 8, rocket: 15 };

/** What the shots at the sites have left. Once a site is ringed with craters, new shots land in the old ones. */
export function cratersOf(events: readonly GameEvent[]): Crater[] {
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
