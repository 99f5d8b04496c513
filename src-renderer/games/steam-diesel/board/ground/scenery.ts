// A mission's place, light and weather. Everything here is in hex widths.
import type { Ground } from '#worker/campaign/ground.ts';
import type { Grid } from '#worker/games/steam-diesel/rules/hex.ts';
import { strokesOf, TILE_CELLS } from '#renderer/play/ground/sky.ts';
import { fieldOf, grown, overlap, type Box } from '../geometry.ts';
import { chanceAt, noise } from './chance.ts';
import { layOut, type Standing } from './layout.ts';
import { fill, haze, paintLayers, pathOf, stroke, type Context } from './pen.ts';
import type { Course, Place } from './places.ts';

const COURSE_STEP = 0.5;
const PATCH_SPACING = 2;
const FOG_SPACING = 2.5;
/** How far a prop's shadow, smoke and glow can reach. */
const PROP_REACH = 1.2;
const [SNOW, INK] = ['#f4f8fc', '#2b231c'];
const [UNLIT, LAMPLIGHT, EMBER] = ['#33302e', '#ffdf8a', '#ff8a2e'];
/** How strongly windows shine. */
const GLOW: Readonly<Record<NonNullable<Ground['light']>, number>> = {
  day: 0,
  dawn: 0.2,
  dusk: 0.4,
  night: 0.6,
};

const layouts = new WeakMap<Grid, Map<Place, Standing[]>>();

/** Smoke is the one part of a prop whose colour has a fourth pair of digits. */
const isOpaque = (colour: string): boolean => colour.length === '#rrggbb'.length;

/** Visits the squares of a lattice that `box` touches. */
function eachSquare(box: Box, side: number, visit: (column: number, row: number) => void): void {
  for (let row = Math.floor(box.y / side); row * side < box.y + box.height; row++) {
    for (let column = Math.floor(box.x / side); column * side < box.x + box.width; column++)
      visit(column, row);
  }
}

function heightOf({ down, swing }: Course, field: Box, x: number): number {
  return (
    field.y + down * field.height + swing * (0.75 * Math.sin(x / 4.6 + down * 9) + 0.25 * Math.sin(x / 1.9))
  );
}

function standingIn(grid: Grid, place: Place, box: Box): Standing[] {
  const field = fieldOf(grid);
  const isOpen = ({ x, y, width, height }: Box): boolean =>
    place.courses.every(
      (course) =>
        Math.abs(heightOf(course, field, x + width / 2) - y - height) > course.bands[0][1] * 0.4 + 0.1,
    );
  const known = layouts.get(grid) ?? new Map<Place, Standing[]>();
  const all = known.get(place) ?? layOut(grid, place, isOpen);
  layouts.set(grid, known.set(place, all));
  const reach = grown(box, PROP_REACH);
  return all.filter((one) => overlap(one, reach));
}

function paintCourse(context: Context, course: Course, field: Box, box: Box): void {
  const { x: left, width, y: top, height } = grown(box, course.bands[0][1]);
  const middle = field.y + course.down * field.height;
  if (middle + course.swing < top || middle - course.swing > top + height) return;
  const line = new Path2D();
  // Dashes are counted from the line's start, so every piece of the ground must start it at the same point.
  for (let x = -field.width; x < left + width; x += COURSE_STEP) line.lineTo(x, heightOf(course, field, x));
  context.save();
  context.lineCap = 'butt';
  for (const [colour, across, dashes = []] of course.bands) {
    context.setLineDash(dashes);
    stroke(context, line, colour, across);
  }
  context.restore();
}

/** The ground beyond the map, under everything. */
export function paintBeyond(context: Context, { beyond }: Place, box: Box): void {
  context.fillStyle = beyond[0];
  context.fillRect(box.x, box.y, box.width, box.height);
  eachSquare(grown(box, PATCH_SPACING), PATCH_SPACING, (column, row) => {
    if (chanceAt(column, row) < 0.45) return;
    const [x, y] = [column + chanceAt(column, row, 1), row + chanceAt(column, row, 2)];
    const patch = new Path2D();
    patch.ellipse(
      x * PATCH_SPACING,
      y * PATCH_SPACING,
      0.8 + chanceAt(column, row, 3),
      0.5,
      0,
      0,
      2 * Math.PI,
    );
    fill(context, patch, beyond[1]);
  });
}

export function paintCourses(context: Context, { courses }: Place, grid: Grid, box: Box): void {
  for (const course of courses) paintCourse(context, course, fieldOf(grid), box);
}

export function paintLitter(context: Context, { litter, littered }: Place, box: Box): void {
  eachSquare(grown(box, 0.6), 1, (column, row) => {
    if (chanceAt(column, row) > littered * (1 + noise(column / 5, row / 5))) return;
    context.save();
    context.translate(
      column + 0.3 + 0.4 * chanceAt(column, row, 1),
      row + 0.3 + 0.4 * chanceAt(column, row, 2),
    );
    context.scale(chanceAt(column, row, 3) < 0.5 ? 0.01 : -0.01, 0.01);
    paintLayers(context, litter[Math.floor(chanceAt(column, row, 4) * litter.length)]);
    context.restore();
  });
}

function atFootOf(
  context: Context,
  { prop, x, y, width, height, isMirrored }: Standing,
  paint: () => void,
): void {
  const scale = width / prop.width;
  context.save();
  context.translate(x + width / 2, y + height);
  context.scale(isMirrored ? -scale : scale, scale);
  paint();
  context.restore();
}

export function paintProps(context: Context, place: Place, grid: Grid, box: Box, { weather }: Ground): void {
  for (const one of standingIn(grid, place, box)) {
    const { width, layers, lights } = one.prop;
    atFootOf(context, one, () => {
      const shadow = new Path2D();
      shadow.ellipse(0, -1, width * 0.54, 7, 0, 0, 2 * Math.PI);
      fill(context, shadow, weather === 'snow' ? SNOW : '#00000030');
      const solid = layers.filter(([colour]) => isOpaque(colour));
      if (weather === 'snow') {
        // The same shapes in white, a little higher, show as snow on every upper edge.
        context.translate(0, -8);
        paintLayers(
          context,
          solid.map(([, path, line]) => [SNOW, path, line]),
        );
        context.translate(0, 8);
      }
      paintLayers(
        context,
        solid.map(([, path, line = 0]) => [INK, path, line + (line ? 1.5 : 4)]),
      );
      paintLayers(context, layers);
      if (lights) fill(context, pathOf(lights.path), UNLIT);
    });
  }
}

/** Fires, and windows after sunset. They come after the sky, which would dull them. */
export function paintLights(context: Context, place: Place, grid: Grid, box: Box, ground: Ground): void {
  const glow = GLOW[ground.light ?? 'day'];
  for (const one of standingIn(grid, place, box)) {
    const { lights, width } = one.prop;
    if (!lights || (glow === 0 && !lights.isFire)) continue;
    const colour = lights.isFire ? EMBER : LAMPLIGHT;
    atFootOf(context, one, () => {
      haze(context, lights, 45 + width / 4, colour, Math.max(glow, lights.isFire ? 0.4 : 0));
      fill(context, pathOf(lights.path), colour);
    });
  }
}

/** Banks of fog, which keep to the map's edge. */
export function paintFog(context: Context, grid: Grid, box: Box): void {
  const clear = grown(fieldOf(grid), -0.3);
  eachSquare(grown(box, 2 * FOG_SPACING), FOG_SPACING, (column, row) => {
    const [x, y] = [
      (column + chanceAt(column, row)) * FOG_SPACING,
      (row + chanceAt(column, row, 1)) * FOG_SPACING,
    ];
    if (overlap({ x, y, width: 0, height: 0 }, clear)) return;
    context.save();
    context.translate(x, y);
    context.scale(3, 1);
    haze(context, { x: 0, y: 0 }, 0.8, '#e6ecef', 0.42);
    context.restore();
  });
}

/** Rain, snow or wisps of fog. `cell` is the width that the sky's tile takes for a cell. */
export function paintWeather(context: Context, ground: Ground, box: Box, cell: number): void {
  const layers = strokesOf(ground).map(({ colour, path, width }) => [colour, path, width] as const);
  if (layers.length === 0) return;
  eachSquare(box, TILE_CELLS * cell, (column, row) => {
    context.save();
    context.transform(cell, 0, 0, cell, column * TILE_CELLS * cell, row * TILE_CELLS * cell);
    paintLayers(context, layers);
    context.restore();
  });
}
