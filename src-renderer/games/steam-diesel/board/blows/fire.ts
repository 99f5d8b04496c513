// Flame, smoke and sparks. Each is a function of its age alone, so any frame can be drawn by itself.
import { ENAMEL } from '#renderer/games/steam-diesel/art/colours.ts';
import type { Point } from '#renderer/play/drawing/points.ts';
import type { Brush } from '../brush.ts';
import { chanceAt } from '../ground/chance.ts';
import { haze } from '../ground/pen.ts';

const BURST_MILLISECONDS = 600;
const SMOKE_MILLISECONDS = 1100;
const SPARKS = 10;
const PUFFS = 6;
const PLUME_PUFFS = 16;
/** From a fire's edge to its heart. */
const HEAT = [
  { colour: '#d8401a', size: 1 },
  { colour: ENAMEL.flame, size: 0.76 },
  { colour: '#ffe9a0', size: 0.45 },
];
/** Where each tongue of a fire stands, and how high it is. */
const TONGUES = [
  [-0.38, 0.62],
  [0.38, 0.72],
  [-0.15, 1],
  [0.14, 1.25],
];

/** Calls `draw` with the share of `length` gone by, fading it out, from `age` 0 until the time is up. */
export function during(brush: Brush, age: number, length: number, draw: (share: number) => void): void {
  const share = age / length;
  if (share >= 0 && share < 1) brush.faded(1 - share * share, () => draw(share));
}

/** `reach` is in token widths. */
export function toward(brush: Brush, point: Point, angle: number, reach: number): Point {
  return brush.beside(point, reach * Math.cos(angle), reach * Math.sin(angle));
}

export function smokeColour({ scheme }: Brush): string {
  return scheme.isDark ? '#a39b92' : '#4a443f';
}

/** A ring of dust or sparks. */
export function burst(brush: Brush, point: Point, age: number, colour: string, radius: number): void {
  during(brush, age, BURST_MILLISECONDS, (share) => {
    const spread = radius * Math.sqrt(share);
    brush.faded(0.5 * (1 - share), () => brush.disc(point, brush.size * spread, colour));
    for (let spark = 0; spark < SPARKS; spark++) {
      const at = toward(brush, point, (2 * Math.PI * spark) / SPARKS, spread * (spark % 2 ? 1.25 : 0.9));
      brush.disc(at, brush.size * 0.08 * (1 - share), colour);
    }
  });
}

/** A flash, a ball of fire, flying scraps, and then smoke. `seed` makes one differ from the next. */
export function explode(brush: Brush, point: Point, age: number, radius: number, seed: number): void {
  const { size } = brush;
  const angleOf = (index: number, count: number): number =>
    (2 * Math.PI * (index + chanceAt(seed, index))) / count;
  during(brush, age - 100, SMOKE_MILLISECONDS - 100, (share) => {
    for (let puff = 0; puff < PUFFS; puff++) {
      const at = toward(brush, point, angleOf(puff, PUFFS), radius * (0.35 + 0.3 * share));
      brush.faded(0.32 * Math.min(1, share * 5), () =>
        brush.disc(
          brush.beside(at, 0.25 * share, -0.8 * share * radius),
          size * radius * (0.3 + 0.2 * share),
          smokeColour(brush),
        ),
      );
    }
  });
  during(brush, age, 260, () => haze(brush.context, point, size * radius * 2.2, '#ffc866', 0.8));
  const share = age / (300 + 160 * radius);
  const swell = Math.sin(Math.PI * Math.sqrt(share));
  for (const heat of share >= 0 && share < 1 ? HEAT : []) {
    for (let puff = 0; puff < PUFFS; puff++) {
      const at = toward(brush, point, angleOf(puff, PUFFS), radius * heat.size * 0.6 * Math.sqrt(share));
      brush.disc(at, size * radius * heat.size * swell * (0.36 + 0.2 * chanceAt(seed, puff, 1)), heat.colour);
    }
  }
  during(brush, age, BURST_MILLISECONDS, (flown) => {
    for (let spark = 0; spark < SPARKS; spark++) {
      const reach = radius * (1.1 + 0.8 * chanceAt(seed, spark, 2));
      const ends = [flown * 0.8, flown].map((part) =>
        brush.beside(
          toward(brush, point, angleOf(spark, SPARKS), reach * Math.sqrt(part)),
          0,
          0.4 * part * part,
        ),
      );
      brush.line(ends, spark % 3 ? '#ffd36a' : ENAMEL.soot, size * 0.06);
    }
  });
}

/** A column of smoke that has been rising for `age`, up to `height` token widths. */
export function plume(brush: Brush, foot: Point, age: number, height: number): void {
  for (let puff = 0; puff < PLUME_PUFFS; puff++) {
    const risen = age / 1500 - puff / PLUME_PUFFS;
    if (risen < 0) continue;
    const share = risen % 1;
    const sway = 0.45 * share * share + 0.16 * share * (chanceAt(puff, 0) - 0.5);
    brush.faded(0.5 * (1 - share) ** 0.7, () =>
      brush.disc(
        brush.beside(foot, height * sway, -height * share),
        brush.size * height * (0.07 + 0.13 * share),
        smokeColour(brush),
      ),
    );
  }
}

/** Tongues of flame, about `scale` token widths wide and high. */
export function blaze(brush: Brush, foot: Point, age: number, scale: number): void {
  const { context } = brush;
  const unit = brush.size * scale;
  for (const { colour, size } of HEAT) {
    context.beginPath();
    TONGUES.forEach(([across, high], tongue) => {
      const flicker = Math.sin(age / (70 + 13 * tongue) + 2 * tongue);
      const [x, half] = [foot.x + across * unit * (0.5 + size / 2), 0.25 * unit * size];
      const height = high * unit * size * (1 + 0.12 * flicker);
      const tip = { x: x + unit * (0.1 + 0.07 * flicker), y: foot.y - height };
      context.moveTo(x, foot.y);
      context.bezierCurveTo(
        x - 2 * half,
        foot.y - height * 0.1,
        x - half * 0.2,
        foot.y - height * 0.6,
        tip.x,
        tip.y,
      );
      context.bezierCurveTo(
        x + half * 0.3,
        foot.y - height * 0.55,
        x + 2 * half,
        foot.y - height * 0.15,
        x,
        foot.y,
      );
    });
    context.fillStyle = colour;
    context.fill();
  }
}
