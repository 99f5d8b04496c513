import { DIRECTIONS, neighbour, NO_HEX, type Hex } from './hex.ts';
import type { GameMap } from './map.ts';
import { MOST_HEXES } from './sizes.ts';

export const UNREACHABLE = 9999;

const queue = new Int16Array(MOST_HEXES);

/**
 * Steps from every hex to the nearest of `goals`, or UNREACHABLE. Pieces count only through `isBlocked`.
 * `cleanOnly` keeps to the ground that diesel can drive on.
 */
export function distanceField(
  map: GameMap,
  goals: readonly Hex[],
  cleanOnly: boolean,
  isBlocked?: (hex: Hex) => boolean,
): Int16Array {
  const field = new Int16Array(map.grid.size).fill(UNREACHABLE);
  let length = 0;
  for (const goal of new Set(goals)) {
    field[goal] = 0;
    queue[length++] = goal;
  }
  for (let index = 0; index < length; index++) {
    const hex = queue[index];
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const next = neighbour(map.grid, hex, direction);
      if (next === NO_HEX || field[next] !== UNREACHABLE) continue;
      if ((cleanOnly && map.contaminated[next]) || isBlocked?.(next)) continue;
      field[next] = field[hex] + 1;
      queue[length++] = next;
    }
  }
  return field;
}
