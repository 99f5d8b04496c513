import type { Ground } from '#worker/campaign/ground.ts';

/** Finds a ground's place in a game's table. Null in free play, and for a place that this version does not know. */
export function sceneryAmong<Name extends string, Scenery>(
  places: Readonly<Record<Name, Scenery>>,
): (ground: Ground) => Scenery | null {
  const byName = new Map<string | undefined, Scenery>(Object.entries(places));
  return ({ place }) => byName.get(place) ?? null;
}
