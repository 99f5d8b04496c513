import type { Grid } from '#worker/games/steam-diesel/rules/hex.ts';
import { fieldOf, grown, overlap, type Box } from '../geometry.ts';
import { chanceAt } from './chance.ts';
import type { Place } from './places.ts';
import type { Prop } from './props/prop.ts';

/** A prop in its place on the map, which its box gives in hex widths. */
export interface Standing extends Box {
  readonly prop: Prop;
  readonly isMirrored: boolean;
}

/** All in hex widths. */
const CLEARANCE = 0.08;
const LANDMARK_GAP = 1.1;
const SPOT = { width: 0.8, height: 0.62 };
/** Props thin out to nothing at this distance from the map. */
const DEPTH = 8;
/** Landmarks have more room beside the map than above it. */
const SIDE_SCALE = 1.15;

function sized(prop: Prop, scale: number, isMirrored: boolean): Omit<Standing, 'x' | 'y'> {
  return { prop, isMirrored, width: (prop.width * scale) / 100, height: (prop.height * scale) / 100 };
}

function landmarksRound(field: Box, { landmarks }: Place): Standing[] {
  const [right, bottom] = [field.x + field.width, field.y + field.height];
  const all: Standing[] = [];
  const next = (scale: number): Omit<Standing, 'x' | 'y'> =>
    sized(landmarks[all.length % landmarks.length], scale, chanceAt(all.length, 0) < 0.4);
  const gap = (): number => LANDMARK_GAP * (0.4 + chanceAt(all.length, 1));
  for (const isAbove of [true, false]) {
    for (let x = field.x + gap(); x < right - 1; x += all[all.length - 1].width + gap()) {
      const one = next(1);
      all.push({ ...one, x, y: isAbove ? field.y - one.height : bottom + 0.5 });
    }
  }
  for (const isLeft of [true, false]) {
    for (let y = field.y + gap() / 2; y < bottom - 1; y += all[all.length - 1].height + gap()) {
      const one = next(SIDE_SCALE);
      const away = Math.max(0, 1.7 - one.width) / 2;
      all.push({ ...one, x: isLeft ? field.x - one.width - away : right + away, y });
    }
  }
  return all;
}

function propsRound(field: Box, { props, crowding }: Place): Standing[] {
  const all: Standing[] = [];
  const outer = grown(field, DEPTH);
  for (let row = 0; row * SPOT.height < outer.height; row++) {
    for (let column = 0; column * SPOT.width < outer.width; column++) {
      const x = outer.x + (column + (row & 1) / 2 + 0.5 * chanceAt(column, row, 1)) * SPOT.width;
      const y = outer.y + (row + 0.6 * chanceAt(column, row, 2)) * SPOT.height;
      const away = Math.max(field.x - x, x - field.x - field.width, field.y - y, y - field.y - field.height);
      if (away < 0 || chanceAt(column, row, 3) > crowding * Math.min(1, 2 - (2 * away) / DEPTH)) continue;
      const prop = props[Math.floor(chanceAt(column, row, 4) * props.length)];
      const one = sized(prop, 0.8 + 0.3 * chanceAt(column, row, 5), chanceAt(column, row, 6) < 0.3);
      all.push({ ...one, x: x - one.width / 2, y: y - one.height / 2 });
    }
  }
  return all;
}

/** Where a course leaves the map, nothing is built on it. */
type IsOpen = (box: Box) => boolean;

/** All that stands round a map, the farthest first. None of it reaches over a hex. */
export function layOut(grid: Grid, place: Place, isOpen: IsOpen): Standing[] {
  const field = grown(fieldOf(grid), CLEARANCE);
  const landmarks = landmarksRound(field, place).filter(isOpen);
  const hides = (one: Standing, landmark: Standing): boolean => overlap(grown(one, -0.1), landmark);
  const props = propsRound(field, place).filter(
    (one) => !overlap(one, field) && isOpen(one) && !landmarks.some((landmark) => hides(one, landmark)),
  );
  return [...landmarks, ...props].sort((one, other) => one.y + one.height - other.y - other.height);
}
