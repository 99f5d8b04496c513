import type { GameEvent } from '#worker/games/steam-diesel/rules/events.ts';
import type { Hex } from '#worker/games/steam-diesel/rules/hex.ts';
import { ENAMEL } from '#renderer/games/steam-diesel/art/colours.ts';
import { scorchSprite, wreckSprite } from '#renderer/games/steam-diesel/art/wrecks.ts';
import { between, type Point } from '#renderer/play/drawing/points.ts';
import type { Brush } from '../brush.ts';
import { burst, during, explode, smokeColour, toward } from './fire.ts';
import { isOnFoot, type Remains } from './remains.ts';

type Shot = GameEvent & { kind: 'fired' };

export const FLIGHT_MILLISECONDS = 240;
const FLASH_MILLISECONDS = 140;
const JOLT_MILLISECONDS = 220;
/** In token widths. */
const MUZZLE = 0.45;
const ARC = 0.32;
const BULLETS = 3;
const TRAIL_PUFFS = 7;
const SCORCH_SHAPES = 3;

export function drawRemains(brush: Brush, remains: ReadonlyMap<Hex, Remains>): void {
  for (const [hex, { scorch, wreck }] of remains) {
    const point = brush.at(hex);
    if (!brush.shows(point)) continue;
    // They keep within their hex even where tokens outgrow it.
    const pixels = brush.pixelsOf(brush.transform.k);
    if (scorch > 0)
      brush.faded(0.3 + 0.6 * scorch, () => brush.sprite(scorchSprite(pixels, hex % SCORCH_SHAPES), point));
    if (wreck) brush.sprite(wreckSprite(wreck, isOnFoot(wreck), pixels), point);
  }
}

function angleOf(brush: Brush, { from, to }: Shot): number {
  const [start, end] = [brush.at(from), brush.at(to)];
  return Math.atan2(end.y - start.y, end.x - start.x);
}

/** Where a shot throws the gun and the target for a moment. */
export function joltsOf(brush: Brush, shot: Shot, age: number): [Hex, Point][] {
  const angle = angleOf(brush, shot);
  const jolt = (hex: Hex, since: number, reach: number): [Hex, Point][] => {
    const share = since / JOLT_MILLISECONDS;
    if (share < 0 || share >= 1) return [];
    return [[hex, toward(brush, brush.at(hex), angle, reach * Math.sin(Math.PI * Math.sqrt(share)))]];
  };
  const force = isOnFoot(shot.piece) ? 0.07 : 0.17;
  return [...jolt(shot.from, age, -force), ...jolt(shot.to, age - FLIGHT_MILLISECONDS, force)];
}

function flash(brush: Brush, muzzle: Point, angle: number, age: number, length: number): void {
  during(brush, age, FLASH_MILLISECONDS, () => {
    const spikes = [
      [-1.3, 0.45],
      [-0.5, 0.35],
      [0, 1],
      [0.5, 0.35],
      [1.3, 0.45],
      [Math.PI, 0.1],
    ];
    for (const [colour, size] of [[ENAMEL.flame, 1] as const, ['#fff6d0', 0.6] as const]) {
      brush.polygon(
        spikes.map(([turn, reach]) => toward(brush, muzzle, angle + turn, reach * length * size)),
        colour,
      );
    }
  });
}

function drawBullets(brush: Brush, muzzle: Point, target: Point, age: number): void {
  for (let bullet = 0; bullet < BULLETS; bullet++) {
    const share = (2 * age) / FLIGHT_MILLISECONDS - bullet / (BULLETS - 1);
    if (share < 0 || share >= 1) continue;
    const end = brush.beside(target, 0, (bullet - 1) * 0.12);
    const tracer = [Math.max(0, share - 0.4), share].map((part) => between(muzzle, end, part));
    brush.line(tracer, ENAMEL.soot, brush.size / 9);
    brush.line(tracer, '#ffe9a0', brush.size / 16);
  }
}

function drawShell(brush: Brush, muzzle: Point, target: Point, age: number): void {
  const rise = (ARC * Math.hypot(target.x - muzzle.x, target.y - muzzle.y)) / brush.size;
  const flown = (share: number): Point =>
    brush.beside(between(muzzle, target, share), 0, -4 * rise * share * (1 - share));
  for (let puff = 0; puff < TRAIL_PUFFS; puff++) {
    const part = puff / TRAIL_PUFFS;
    during(brush, age - part * FLIGHT_MILLISECONDS, 520, (share) =>
      brush.faded(0.45, () =>
        brush.disc(flown(part), brush.size * (0.05 + share * (puff ? 0.09 : 0.26)), smokeColour(brush)),
      ),
    );
  }
  const share = age / FLIGHT_MILLISECONDS;
  if (share >= 1) return;
  brush.disc(between(muzzle, target, share), brush.size * 0.08, '#00000050');
  brush.line(
    [0.24, 0.12, 0].map((back) => flown(Math.max(0, share - back))),
    ENAMEL.flame,
    brush.size * 0.11,
  );
  brush.disc(flown(share), brush.size * 0.13, ENAMEL.soot);
  brush.disc(flown(share), brush.size * 0.09, '#fff6d0');
}

/** Soldiers fire a few bullets. Vehicles and turrets throw a shell, which bursts. */
export function drawBlow(brush: Brush, shot: Shot, age: number): void {
  const angle = angleOf(brush, shot);
  const [muzzle, target] = [toward(brush, brush.at(shot.from), angle, MUZZLE), brush.at(shot.to)];
  if (isOnFoot(shot.piece)) {
    flash(brush, muzzle, angle, age, 0.4);
    drawBullets(brush, muzzle, target, age);
    return burst(brush, target, age - FLIGHT_MILLISECONDS, ENAMEL.brassLight, 0.5);
  }
  drawShell(brush, muzzle, target, age);
  flash(brush, muzzle, angle, age, 0.8);
  explode(brush, target, age - FLIGHT_MILLISECONDS, 0.62, shot.from);
}

export function drawDestruction(
  brush: Brush,
  { piece, hex, aboard }: GameEvent & { kind: 'destroyed' },
  age: number,
): void {
  const point = brush.at(hex);
  if (aboard) return;
  // The token fades, and leaves its wreck in view.
  if (piece.kind !== 'headquarters')
    during(brush, age, 320, () => brush.token(piece.id, piece.seat, point, 1, true));
  if (isOnFoot(piece) || piece.kind === 'block') burst(brush, point, age, ENAMEL.stone, 0.9);
  else explode(brush, point, age, piece.kind === 'headquarters' ? 1.9 : 1.15, hex);
}
