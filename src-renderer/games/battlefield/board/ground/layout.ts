// How a place is described, and where its props may stand.
import { Random } from '#worker/core/random.ts';
import { HEIGHT, WIDTH } from '../layout.ts';
import type { Paint } from './paints.ts';
import { pointsIn, type Area, type Layer, type Prop } from './shapes.ts';

export interface Standing {
  readonly prop: Prop;
  readonly x: number;
  readonly y: number;
  /** A negative one mirrors the prop. */
  readonly scale: number;
}

export interface Place {
  readonly soil: Paint;
  /** A veil of this over the field quiets all that lies there. */
  readonly floor: Paint;
  /** What rises over the horizon. */
  readonly distance: readonly Layer[];
  /** What lies flat. Nothing else may be in the field, where it would look like an obstacle. */
  readonly flats: readonly Layer[];
  readonly props: readonly (Standing | readonly Standing[])[];
}

export const HORIZON = -76;
/** The field and its rosters, with room for the scenery. A window of another shape shows more of it. */
export const SCENIC_MAP = `-136 -150 ${WIDTH + 272} ${HEIGHT + 204}`;
/** More than any window shows. */
export const WORLD = { x: -3000, y: -3000, width: 7000, height: 7000 };

export const LAND: Area = [-480, -60, 1960, 940];
export const BEHIND: Area = [-480, -70, 1960, 36];
export const LEFT: Area = [-480, -20, 350, 800];
const RIGHT: Area = [1130, -20, 350, 800];
export const FRONT: Area = [-480, 735, 1960, 130];

/** The room that the rows' and columns' numbers need. */
const VERGE = 26;

export function isClearOfField({ prop, x, y, scale }: Standing): boolean {
  const [reach, height] = [(prop.width * Math.abs(scale)) / 2, prop.height * Math.abs(scale)];
  return y <= -VERGE || y - height >= HEIGHT || x + reach <= -VERGE || x - reach >= WIDTH + VERGE;
}

/** The props that give light, less those whose light a nearer prop hides. `standing` runs from back to front. */
export function lampsAmong(standing: readonly Standing[]): Standing[] {
  return standing.filter(({ prop: { glow }, x, y, scale }, index) => {
    if (!glow) return false;
    const [lampX, lampY] = [x + glow[0] * scale, y + glow[1] * Math.abs(scale)];
    const hides = (near: Standing): boolean =>
      Math.abs(near.x - lampX) < (near.prop.width * Math.abs(near.scale)) / 2 &&
      near.y - near.prop.height * Math.abs(near.scale) < lampY;
    return !standing.slice(index + 1).some(hides);
  });
}

export const at = (prop: Prop, x: number, y: number, scale = 1): Standing => ({ prop, x, y, scale });

/** Evenly from one point to another, taking the props in turn. */
export function row(
  props: readonly Prop[],
  [x, y]: readonly [number, number],
  [endX, endY]: readonly [number, number],
  step: number,
  scale = 1,
): Standing[] {
  const steps = Math.round(Math.hypot(endX - x, endY - y) / step);
  return Array.from({ length: steps + 1 }, (_, index) =>
    at(
      props[index % props.length],
      x + ((endX - x) * index) / steps,
      y + ((endY - y) * index) / steps,
      scale,
    ),
  );
}

/** At random, in sizes about `scale`. Those that would reach into the field are left out. */
export function scatter(props: readonly Prop[], area: Area, count: number, scale = 1): Standing[] {
  const random = new Random(count);
  return pointsIn(area, count)
    .map(([x, y]) => at(random.pick(props), x, y, scale * (0.8 + 0.35 * random.fraction())))
    .filter(isClearOfField);
}

/** On both flanks, `count` on each. */
export const flanking = (props: readonly Prop[], count: number, scale = 1): Standing[] =>
  [LEFT, RIGHT].flatMap((area) => scatter(props, area, count, scale));
