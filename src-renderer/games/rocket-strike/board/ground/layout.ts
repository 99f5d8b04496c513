import { Random } from '#worker/core/random.ts';
import { FIELDS, PATHS, WOODS } from '#worker/games/rocket-strike/rules/terrain.ts';
import type { Point } from '#renderer/play/drawing/points.ts';
import { MAP_HEIGHT, MAP_WIDTH, PLATE_RADIUS, SPOTS } from '../map/geography.ts';
import { NATURE } from './props/nature.ts';
import type { Area, Layer, Prop } from './shapes.ts';
import { WORKS } from './props/works.ts';

export const PROPS: Readonly<Record<PropName, Prop>> = { ...NATURE, ...WORKS };
type PropName = keyof typeof NATURE | keyof typeof WORKS;

export type Landmark = readonly [name: PropName, x: number, y: number, scale?: number, degrees?: number];

/** A mission's place. Every one has the two woods and the two fields, because the rules name them. */
export interface Scene {
  readonly soil: string;
  readonly thicket: string;
  readonly crop: string;
  readonly furrow: string;
  /** Painted on the soil, under the woods and fields. */
  readonly under: readonly Layer[];
  /** Painted over them: water, concrete. */
  readonly over: readonly Layer[];
  /** Where nothing is scattered. */
  readonly bare: readonly Area[];
  readonly landmarks: readonly Landmark[];
  /** What is scattered in the woods, around the edge of the map, and among its roads. Null leaves a gap. */
  readonly woods: readonly (PropName | null)[];
  readonly outskirts: readonly (PropName | null)[];
  readonly middle: readonly (PropName | null)[];
}

export interface Standing extends Point {
  readonly name: PropName;
  readonly scale: number;
  readonly degrees: number;
}

export const WOOD_AREAS = WOODS.map((wood): Area => [SPOTS[wood].x, SPOTS[wood].y, 122, 104]);
const FIELD_AREAS = FIELDS.map((field): Area => [SPOTS[field].x, SPOTS[field].y + 14, 112, 98]);
const MIDDLE: Area = [MAP_WIDTH / 2, MAP_HEIGHT / 2 - 14, 262, 236];
/** Each plate, and its name with the tops of the trees that would reach up to it. */
const PLACE_AREAS = SPOTS.flatMap(({ x, y }): Area[] => [
  [x, y + 6, PLATE_RADIUS + 8, PLATE_RADIUS + 14],
  [x, y + 52, 52, 14],
]);

/** Props are scattered this far past the map's box, and ever more thinly out there. */
const MARGIN = 300;
const STEP = 20;

const isIn = ({ x, y }: Point, areas: readonly Area[], slack = 0): boolean =>
  areas.some(
    ([midX, midY, across, down]) =>
      Math.hypot((x - midX) / (across + slack), (y - midY) / (down + slack)) < 1,
  );

function isByRoad({ x, y }: Point, slack: number): boolean {
  return PATHS.some(([from, to]) => {
    const [start, end] = [SPOTS[from], SPOTS[to]];
    const [across, down] = [end.x - start.x, end.y - start.y];
    const along = ((x - start.x) * across + (y - start.y) * down) / (across ** 2 + down ** 2);
    const share = Math.max(0, Math.min(1, along));
    return Math.hypot(x - start.x - share * across, y - start.y - share * down) < slack;
  });
}

function choicesAt(scene: Scene, point: Point): Scene['woods'] {
  if (isIn(point, WOOD_AREAS, -8)) return scene.woods;
  if (isIn(point, FIELD_AREAS)) return [null];
  return isIn(point, [MIDDLE]) ? scene.middle : scene.outskirts;
}

/** The scene's props, back to front. What is scattered keeps off the roads, the places and the landmarks. */
export function propsOf(scene: Scene): Standing[] {
  const random = new Random(5);
  const props = scene.landmarks.map(([name, x, y, scale = 1, degrees = 0]) => ({
    name,
    x,
    y,
    scale,
    degrees,
  }));
  const taken = props.map(({ name, x, y, scale }): Area => {
    const radius = PROPS[name].radius * scale;
    return [x, y, radius, radius];
  });
  const barred = [...PLACE_AREAS, ...scene.bare, ...taken];
  for (let y = -MARGIN / 3; y < MAP_HEIGHT + MARGIN / 3; y += STEP) {
    for (let x = -MARGIN; x < MAP_WIDTH + MARGIN; x += STEP) {
      const point = { x: x + random.below(STEP), y: y + random.below(STEP) };
      const name = random.pick(choicesAt(scene, point));
      const beyond = Math.max(-x, x - MAP_WIDTH, -3 * y, 3 * (y - MAP_HEIGHT));
      if (name === null || random.below(MARGIN) < beyond) continue;
      const { radius } = PROPS[name];
      if (isIn(point, barred, radius) || isByRoad({ ...point, y: point.y - radius }, radius + 5)) continue;
      props.push({ ...point, name, scale: (17 + random.below(7)) / 20, degrees: 0 });
    }
  }
  return props.sort((one, other) => one.y - other.y);
}
