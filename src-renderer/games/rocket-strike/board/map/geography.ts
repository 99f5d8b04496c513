import { RED } from '#worker/games/rocket-strike/rules/range/range.ts';
import { sideOf, type Squad } from '#worker/games/rocket-strike/rules/squad.ts';
import { placeOf, type State } from '#worker/games/rocket-strike/rules/state.ts';
import { ALL_PLACES, RESPAWNS, type Place } from '#worker/games/rocket-strike/rules/terrain.ts';
import { translation, type Point } from '#renderer/play/drawing/points.ts';

export const MAP_WIDTH = 640;
export const MAP_HEIGHT = 640;
export const PLATE_RADIUS = 30;
/** The ground runs on past the map's own box, to fill a window of any shape. */
export const WHOLE_GROUND = { x: -MAP_WIDTH, y: -MAP_HEIGHT, width: 3 * MAP_WIDTH, height: 3 * MAP_HEIGHT };
/** The map has no cells, and the weather is drawn as if they were this wide. */
export const WEATHER_CELL = 64;

/** By place. The chain of sites runs down the middle, with Red's country on the left. */
export const SPOTS: readonly Point[] = [
  { x: 320, y: 54 },
  { x: 320, y: 180 },
  { x: 320, y: 432 },
  { x: 320, y: 306 },
  { x: 320, y: 558 },
  { x: 114, y: 117 },
  { x: 526, y: 117 },
  { x: 114, y: 495 },
  { x: 526, y: 495 },
  { x: 62, y: 306 },
  { x: 578, y: 306 },
];

export const road = (from: Place, to: Place): string =>
  `M${SPOTS[from].x} ${SPOTS[from].y}L${SPOTS[to].x} ${SPOTS[to].y}`;

/** The transform to the middle of a field's crop, which leans towards the centre of the map. */
export const fieldFrame = (field: Place): string =>
  `${translation(SPOTS[field])} translate(0 14) rotate(${SPOTS[field].x < MAP_WIDTH / 2 ? -7 : 7})`;

const FIRST_RANK = 52;
const SPACING = 36;

/** Red's squads stand to the left of a place and Blue's to the right, except at home, by the map's edge. */
export function squadSpot(view: State, squad: Squad): Point {
  const side = sideOf(squad);
  const place = placeOf(view, squad);
  const company = view.squads[side].filter((other) => placeOf(view, other) === place);
  const position = company.indexOf(squad);
  const isAloneInRank = position === company.length - 1 && position % 2 === 0;
  const direction = (side === RED) === (place === RESPAWNS[side]) ? 1 : -1;
  return {
    x: SPOTS[place].x + direction * (FIRST_RANK + Math.floor(position / 2) * SPACING),
    y: SPOTS[place].y + (isAloneInRank ? 0 : ((position % 2) - 0.5) * SPACING),
  };
}

/** Where an arrow key leads: the nearest place that lies mostly that way, if any. */
export function placeToward(from: Place, [across, down]: readonly [number, number]): Place {
  const costOf = (place: Place): number => {
    const x = SPOTS[place].x - SPOTS[from].x;
    const y = SPOTS[place].y - SPOTS[from].y;
    const ahead = x * across + y * down;
    return ahead > 0 ? ahead + 2 * Math.abs(x * down - y * across) : Infinity;
  };
  return ALL_PLACES.reduce((best, place) => (costOf(place) < costOf(best) ? place : best), from);
}
