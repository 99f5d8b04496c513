// Scenery has units of its own, so that a place looks the same around a map of any side.
import { Random } from '#worker/core/random.ts';
import type { Part, PROPS } from './props.ts';

/** The map runs from 0 to this, both ways. */
export const FIELD = 1000;

/** Left, top, right and bottom. */
type Box = readonly [number, number, number, number];
type PropName = keyof typeof PROPS;

/** As much as the widest window or thumbnail shows. */
const WORLD: Box = [-520, -240, 1520, 1240];

/** A prop strewn about `gap` apart. */
interface Scatter {
  readonly prop: PropName;
  readonly gap: number;
  readonly size?: number;
  readonly within?: Box;
  /** It lies flat, turned by up to this many degrees, and may run under the map. All else stands clear of it. */
  readonly lies?: number;
}

export interface Place {
  readonly soil: string;
  /** The colour of the veil that quietens the map itself, in the light theme and in the dark. */
  readonly veil: readonly [string, string];
  readonly land: readonly Part[];
  /** Each is a prop, its place and its size. */
  readonly landmarks: readonly (readonly [PropName, number, number, number])[];
  readonly scatters: readonly Scatter[];
}

interface Placed {
  readonly prop: PropName;
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly angle: number;
}

/** A rough circle around the map's middle. */
export function ring(radius: number, roughness: number, lift = 0): string {
  const random = new Random(radius);
  const corners = Array.from({ length: 72 }, (_, index) => {
    const [angle, reach] = [(index * Math.PI) / 36, radius + (random.fraction() - 0.5) * roughness];
    return [Math.cos(angle) * reach, Math.sin(angle) * reach - lift].map((offset) =>
      Math.round(FIELD / 2 + offset),
    );
  });
  return `M${corners.join(' ')}z`;
}

const STRIPS = {
  top: [-100, -92, 1100, -68],
  left: [-120, -60, -68, 1060],
  right: [1038, -60, 1120, 1060],
  bottom: [-100, 1038, 1100, 1090],
} as const;

/** The smallest window shows only a narrow strip on each side of the map, so those are planted more densely. */
export function alongEdges(
  scatter: Scatter,
  sides: (keyof typeof STRIPS)[] = ['top', 'left', 'right', 'bottom'],
): Scatter[] {
  return sides.map((side) => ({ ...scatter, within: STRIPS[side] }));
}

/** How far a standing prop's middle keeps from the map: more at the top and left, where its labels are. */
const CLEARANCE = { labelled: 66, plain: 36 };
const ELBOW_ROOM = 27;

function isClear({ x, y }: Placed): boolean {
  return Math.min(x, y) < -CLEARANCE.labelled || Math.max(x, y) > FIELD + CLEARANCE.plain;
}

function strew({ prop, gap, size = 1, within = WORLD, lies = 0 }: Scatter, random: Random): Placed[] {
  const [left, top, right, bottom] = within;
  const [columns, rows] = [right - left, bottom - top].map((length) => Math.ceil(length / gap));
  return Array.from({ length: columns * rows }, (_, index) => ({
    prop,
    x: left + (((index % columns) + random.fraction()) * (right - left)) / columns,
    y: top + ((Math.floor(index / columns) + random.fraction()) * (bottom - top)) / rows,
    size: size * (0.75 + random.fraction() * 0.5),
    angle: lies * (random.fraction() * 2 - 1),
  }));
}

/** A place's props in the order of drawing: what lies, and then what stands, from the back. It never varies. */
export function layOut({ landmarks, scatters }: Place): Placed[] {
  const random = new Random(1);
  const lying: Placed[] = [];
  const standing = landmarks.map(([prop, x, y, size]): Placed => ({ prop, x, y, size, angle: 0 }));
  const hasRoom = ({ x, y, size }: Placed): boolean =>
    standing.every(
      (other) => Math.hypot(other.x - x, other.y - y) > ELBOW_ROOM * Math.max(size, other.size) ** 2,
    );
  for (const scatter of scatters) {
    for (const placed of strew(scatter, random)) {
      if (scatter.lies !== undefined) lying.push(placed);
      else if (isClear(placed) && hasRoom(placed)) standing.push(placed);
    }
  }
  return [...lying, ...standing.sort((one, other) => one.y - other.y)];
}
