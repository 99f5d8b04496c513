import type { Seat } from '#worker/core/game.ts';
import { EAST, NEUTRAL, WEST } from '#worker/games/steam-diesel/rules/map.ts';
import type { Piece } from '#worker/games/steam-diesel/rules/pieces.ts';
import { STANDARD_RULES } from '#worker/games/steam-diesel/rules/ruleset.ts';
import type { Resource } from '#worker/games/steam-diesel/rules/units.ts';
import { ENAMEL, RESOURCE_COLOURS } from './colours.ts';
import { GLYPHS } from './glyphs.ts';

/** A piece, or a site by what it yields. */
export type TokenId = Piece['id'] | Resource;
type Context = OffscreenCanvasRenderingContext2D;

/** A sprite is this much wider than its token, to hold the shadow. */
const BLEED = 1.3;
const MOST_SPRITES = 300;
const sprites = new Map<string, OffscreenCanvas>();

/** West is round and East is square, so that colour is never the only sign of a side. */
function seatShape(seat: Seat, radius: number): Path2D {
  const shape = new Path2D();
  const half = seat === WEST ? radius : radius * 0.93;
  shape.roundRect(-half, -half, 2 * half, 2 * half, seat === WEST ? half : half * 0.3);
  return shape;
}

function hexShape(radius: number): Path2D {
  const shape = new Path2D();
  for (let corner = 0; corner < 6; corner++) {
    shape.lineTo(radius * Math.sin((corner * Math.PI) / 3), radius * Math.cos((corner * Math.PI) / 3));
  }
  shape.closePath();
  return shape;
}

function plate(context: Context, shape: Path2D, top: string, bottom = top): void {
  const sheen = context.createLinearGradient(-20, -50, 20, 50);
  sheen.addColorStop(0.15, top);
  sheen.addColorStop(1, bottom);
  context.fillStyle = sheen;
  context.fill(shape);
  context.shadowColor = 'transparent';
}

function engrave(context: Context, id: TokenId, seat: Seat, width: number, colour: string): void {
  context.save();
  context.scale(((seat === EAST ? -1 : 1) * width) / 100, width / 100);
  context.translate(-50, -50);
  context.fillStyle = colour;
  for (const part of GLYPHS[id]) context.fill(new Path2D(part), 'evenodd');
  context.restore();
}

function paintSite(context: Context, resource: Resource, owner: Seat): void {
  plate(context, hexShape(57), owner === NEUTRAL ? ENAMEL.neutral : ENAMEL.seats[owner]);
  plate(context, hexShape(47), ENAMEL.soot);
  plate(context, hexShape(43), RESOURCE_COLOURS[resource]);
  engrave(context, resource, WEST, 60, ENAMEL.soot);
  if (owner === NEUTRAL) return;
  context.translate(34, -36);
  plate(context, seatShape(owner, 17), ENAMEL.ivory);
  plate(context, seatShape(owner, 13), ENAMEL.seats[owner]);
}

/** Diesel is amber on soot, steam is soot on ivory, and all the rest wear their side's colour. */
function paintToken(context: Context, id: TokenId, seat: Seat): void {
  if (id === 'fuel' || id === 'water') return paintSite(context, id, seat);
  if (id === 'block') {
    plate(context, seatShape(EAST, 42), ENAMEL.soot);
    return engrave(context, id, WEST, 80, ENAMEL.stone);
  }
  const { resource = null, repairs = null } =
    id === 'headquarters' || id === 'turret' ? {} : STANDARD_RULES.units[id];
  const radius = resource || id === 'headquarters' ? 50 : 40;
  plate(context, seatShape(seat, radius), ENAMEL.brassLight, ENAMEL.brassDark);
  const rim = id === 'headquarters' ? 8 : 3;
  plate(context, seatShape(seat, radius - rim), ENAMEL.seats[seat], ENAMEL.seatShades[seat]);
  if (!resource) {
    const colour = repairs ? RESOURCE_COLOURS[repairs] : ENAMEL.ivory;
    return engrave(context, id, seat, radius * 1.35, colour);
  }
  plate(context, seatShape(seat, 38), resource === 'fuel' ? ENAMEL.soot : ENAMEL.ivory);
  engrave(context, id, seat, 72, resource === 'fuel' ? RESOURCE_COLOURS.fuel : ENAMEL.soot);
}

/** A token `pixels` wide, in the middle of its sprite. A spent one is dimmed. */
export function spriteOf(id: TokenId, seat: Seat, pixels: number, isSpent = false): OffscreenCanvas {
  const key = `${id} ${seat} ${pixels} ${isSpent}`;
  const cached = sprites.get(key);
  if (cached) return cached;
  const side = 2 * Math.ceil((pixels * BLEED) / 2);
  const sprite = new OffscreenCanvas(side, side);
  const context = sprite.getContext('2d') as Context;
  context.setTransform(pixels / 100, 0, 0, pixels / 100, side / 2, side / 2);
  context.shadowColor = '#000000a0';
  context.shadowBlur = pixels * 0.1;
  context.shadowOffsetY = pixels * 0.04;
  paintToken(context, id, seat);
  if (isSpent) {
    context.globalCompositeOperation = 'source-atop';
    context.fillStyle = '#3a352e99';
    context.fillRect(-100, -100, 200, 200);
  }
  if (sprites.size >= MOST_SPRITES) sprites.clear();
  sprites.set(key, sprite);
  return sprite;
}
