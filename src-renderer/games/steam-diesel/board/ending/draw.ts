import { NO_HEX, type Hex } from '#worker/games/steam-diesel/rules/hex.ts';
import { EAST, NEUTRAL } from '#worker/games/steam-diesel/rules/map.ts';
import { kindAt } from '#worker/games/steam-diesel/rules/pieces.ts';
import type { State } from '#worker/games/steam-diesel/rules/state.ts';
import { ENAMEL } from '#renderer/games/steam-diesel/art/colours.ts';
import type { Point } from '#renderer/play/drawing/points.ts';
import type { Brush } from '../brush.ts';
import { haze } from '../ground/pen.ts';
import type { Finale, Flag } from './finale.ts';
import { blaze, explode, plume, toward } from '../blows/fire.ts';

/** At this age an ending stands still, in its last frame. */
export const ENDING_MILLISECONDS = 2000;
/** An ending is drawn for tokens at least this wide, so that it shows at the farthest zoom. */
const SMALLEST_SIZE = 30;
/** The stores go up one after another: when, where, and how widely. */
const BLASTS = [
  [80, -0.6, 0.2, 0.9],
  [380, 0.65, -0.2, 1.1],
  [720, -0.1, -0.5, 1.5],
];
/** When each goes up, and where it bursts. */
const FLARES = [
  [200, -1.5, -1.5],
  [520, 1.7, -1.2],
  [860, 0.2, -2.4],
];
const FLARE_RAYS = 14;
const CLOTH_STEPS = 8;

/** From 0 to 1, slowing down, over `length` from `start` on. */
function eased(age: number, start: number, length: number): number {
  return 1 - (1 - Math.min(1, Math.max(0, (age - start) / length))) ** 3;
}

function drawFire(brush: Brush, point: Point, age: number, isHeadquarters: boolean): void {
  const scale = eased(age, 0, 900) * (isHeadquarters ? 1.25 : 0.7);
  if (scale === 0) return;
  haze(brush.context, point, brush.size * 2.4 * scale, '#ff7a1e', 0.4);
  plume(brush, brush.beside(point, 0.1, -0.7 * scale), age, isHeadquarters ? 3.6 : 2.2);
  // The flames stand on the upper half, which leaves it plain what is burning.
  blaze(brush, brush.beside(point, 0, isHeadquarters ? -0.18 : 0), age, scale);
  if (!isHeadquarters) return;
  for (const side of [-1, 1])
    blaze(brush, brush.beside(point, side * 0.58, 0.5), age + 400 * side, scale * 0.32);
  for (const [start, across, down, radius] of BLASTS)
    explode(brush, brush.beside(point, across, down), age - start, radius, start);
}

/** A side's flag bears its shape, round or square, so that colour is not the only sign. */
function drawFlag(brush: Brush, { hex, seat }: Flag, age: number, start: number, scale: number): void {
  const [grown, hoisted] = [eased(age, start, 300), eased(age, start + 200, 700)];
  if (grown === 0) return;
  const foot = brush.beside(brush.at(hex), 0, -0.35);
  const at = (across: number, up: number): Point => brush.beside(foot, across * scale, -up * scale);
  const way = seat === EAST ? -1 : 1;
  const cloth = (along: number, down: number): Point =>
    at(
      way * along * 0.95 * hoisted,
      0.65 + 0.6 * hoisted - 0.6 * down + 0.1 * along * Math.sin(along * 6 - age / 130),
    );
  const edge = (down: number): Point[] =>
    Array.from({ length: CLOTH_STEPS + 1 }, (_, step) => cloth(step / CLOTH_STEPS, down));
  brush.line([foot, at(0, 1.32 * grown)], ENAMEL.soot, brush.size * 0.12);
  brush.line([foot, at(0, 1.32 * grown)], ENAMEL.brassLight, brush.size * 0.055);
  if (hoisted === 0) return;
  const outline = [...edge(0), ...edge(1).reverse(), cloth(0, 0)];
  brush.line(outline, ENAMEL.soot, brush.size * 0.09);
  brush.polygon(outline, seat === NEUTRAL ? ENAMEL.steelLight : ENAMEL.seats[seat]);
  if (seat === NEUTRAL) return;
  const [middle, radius] = [cloth(0.48, 0.5), brush.size * 0.16 * scale * hoisted];
  brush.context.beginPath();
  brush.context.roundRect(
    middle.x - radius,
    middle.y - radius,
    2 * radius,
    2 * radius,
    seat === EAST ? 0 : radius,
  );
  brush.context.fillStyle = ENAMEL.ivory;
  brush.context.fill();
}

function drawFlares(brush: Brush, hex: Hex, age: number): void {
  const foot = brush.at(hex);
  const ink = brush.scheme.isDark ? '#ffe9a0' : '#fffdf2';
  for (const [start, across, down] of FLARES) {
    const [risen, opened] = [eased(age, start, 420), eased(age, start + 380, 700)];
    const star = brush.beside(foot, across * risen * risen, down * risen);
    if (risen === 0) continue;
    haze(brush.context, star, brush.size * (0.3 + opened), '#ffc040', 0.6);
    brush.disc(star, brush.size * 0.09, ink);
    for (let ray = 0; opened > 0 && ray < FLARE_RAYS; ray++) {
      const [angle, reach] = [(2 * Math.PI * ray) / FLARE_RAYS, opened * (ray % 2 ? 0.55 : 0.8)];
      const streak = [toward(brush, star, angle, reach * 0.5), toward(brush, star, angle, reach)];
      brush.line(streak, '#c8701a', brush.size * 0.1);
      brush.line(streak, ink, brush.size * 0.05);
    }
  }
}

/** `age` runs from 0 to ENDING_MILLISECONDS. */
export function drawEnding(brush: Brush, state: State, { fire, flares, flags }: Finale, age: number): void {
  const { size } = brush;
  brush.size = Math.max(size, SMALLEST_SIZE);
  if (fire !== NO_HEX) drawFire(brush, brush.at(fire), age, kindAt(state, fire) === 'headquarters');
  if (flares !== NO_HEX) drawFlares(brush, flares, age);
  flags.forEach((flag, index) => {
    const isChief = index === 0 || kindAt(state, flag.hex) === 'headquarters';
    drawFlag(brush, flag, age, 100 + (900 * index) / flags.length, isChief ? 1.1 : 0.8);
  });
  brush.size = size;
}
