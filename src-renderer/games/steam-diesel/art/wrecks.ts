// What a blow leaves. It has no plate, rim or side's colour, so that it is never taken for a piece.
import { EAST } from '#worker/games/steam-diesel/rules/map.ts';
import type { Piece } from '#worker/games/steam-diesel/rules/pieces.ts';
import { oval } from '#renderer/play/drawing/paths.ts';
import { GLYPHS } from './glyphs.ts';
import { cachedSprite } from './tokens.ts';

const [CHAR, HULK, RUST, ASH] = ['#2e2722', '#766a60', '#8a5a3a', '#958c80'];
const RUBBLE =
  'M-30 8l14-5 4 12-15 4ZM-8-14l16 2-2 12-15-3ZM10 10l15-6 5 11-14 6ZM-8 16h10v7H-8ZM18-16l9 3-3 8-8-3Z';
const HELMET = 'M-13 4a13 14 0 0 1 26 0l6 4h-38Z';
const SCRAP = `${oval(30, 24, 6)}M-38 20l11 2-2 6-10-3ZM24-26l8 3-4 6Z`;
const RAYS = 22;

/** A star of soot. `turn` makes one differ from the next. */
export function scorchSprite(pixels: number, turn: number): ImageBitmap {
  return cachedSprite(`scorch ${turn}`, pixels, (context) => {
    context.scale(1, 0.85);
    context.rotate(turn);
    const soot = context.createRadialGradient(0, 0, 0, 0, 0, 56);
    soot.addColorStop(0.2, '#120d09c0');
    soot.addColorStop(1, '#120d0918');
    context.fillStyle = soot;
    for (let ray = 0; ray < RAYS; ray++) {
      const [angle, reach] = [(2 * Math.PI * ray) / RAYS, ray % 2 ? 30 : 48 + 9 * Math.sin(ray * 2.3 + turn)];
      context.lineTo(reach * Math.cos(angle), reach * Math.sin(angle));
    }
    context.fill();
  });
}

/** A vehicle or a turret lies burnt out and half sunk. A block leaves rubble, and a soldier a helmet. */
export function wreckSprite({ id, seat }: Piece, isOnFoot: boolean, pixels: number): ImageBitmap {
  return cachedSprite(`wreck ${id} ${seat}`, pixels, (context) => {
    const draw = (parts: readonly string[], colour: string, edge: string): void => {
      const paths = parts.map((part) => new Path2D(part));
      Object.assign(context, { fillStyle: colour, strokeStyle: edge, lineWidth: 5, lineJoin: 'round' });
      for (const path of paths) context.stroke(path);
      for (const path of paths) context.fill(path, 'evenodd');
    };
    if (id === 'block') return draw([RUBBLE], ASH, CHAR);
    if (seat === EAST) context.scale(-1, 1);
    if (isOnFoot) {
      context.rotate(-0.4);
      return draw([HELMET], ASH, CHAR);
    }
    draw([SCRAP], RUST, CHAR);
    context.clip(new Path2D(oval(0, -22, 70, 42)));
    context.rotate(0.3);
    context.scale(0.78, 0.78);
    context.translate(-50, -46);
    draw(GLYPHS[id], HULK, CHAR);
  });
}
