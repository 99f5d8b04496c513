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
/** The sprites kept come to 32 MB at most. */
const MOST_PIXELS = 8_000_000;
/** West's edge is dark and East's is white, which shows without colour too. */
const RIMS = [
  ['#47170e', ENAMEL.soot],
  [ENAMEL.steelLight, ENAMEL.steelDark],
] as const;
const RIM_WIDTHS = [6.5, 4.5];

const sprites = new Map<string, ImageBitmap>();
const urls = new WeakMap<ImageBitmap, string>();
let pixelsKept = 0;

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

/** With an `edge`, the glyph is outlined in soot, that many hundredths wide. */
function engrave(context: Context, id: TokenId, seat: Seat, width: number, colour: string, edge = 0): void {
  const parts = GLYPHS[id].map((part) => new Path2D(part));
  context.save();
  context.scale(((seat === EAST ? -1 : 1) * width) / 100, width / 100);
  context.translate(-50, -50);
  Object.assign(context, {
    fillStyle: colour,
    strokeStyle: ENAMEL.soot,
    lineWidth: 2 * edge,
    lineJoin: 'round',
  });
  if (edge > 0) for (const part of parts) context.stroke(part);
  for (const part of parts) context.fill(part, 'evenodd');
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

/** Every piece wears its side's colour. A diesel vehicle is amber with a sooty edge, and a steam one is white. */
function paintToken(context: Context, id: TokenId, seat: Seat): void {
  if (id === 'fuel' || id === 'water') return paintSite(context, id, seat);
  if (id === 'block') {
    plate(context, seatShape(EAST, 42), ENAMEL.soot);
    return engrave(context, id, WEST, 80, ENAMEL.stone);
  }
  const { resource = null, repairs = null } =
    id === 'headquarters' || id === 'turret' ? {} : STANDARD_RULES.units[id];
  const radius = resource || id === 'headquarters' ? 50 : 40;
  plate(context, seatShape(seat, radius), RIMS[seat][0], RIMS[seat][1]);
  // Without this bright ring, red is the ground's own colour to those who cannot see it.
  if (seat === WEST || id === 'headquarters')
    plate(context, seatShape(seat, radius - 3), ENAMEL.brassLight, ENAMEL.brass);
  const rim = id === 'headquarters' ? 10 : RIM_WIDTHS[seat];
  plate(context, seatShape(seat, radius - rim), ENAMEL.seats[seat], ENAMEL.seatShades[seat]);
  if (!resource) {
    const colour = repairs ? RESOURCE_COLOURS[repairs] : ENAMEL.ivory;
    return engrave(context, id, seat, radius * 1.35, colour);
  }
  if (resource === 'fuel') engrave(context, id, seat, 75, RESOURCE_COLOURS.fuel, 3.5);
  else engrave(context, id, seat, 76, ENAMEL.steelLight);
}

/** A picture that is painted once for its `key`, in a box of 100 about the origin, which comes out `pixels` wide. */
export function cachedSprite(key: string, pixels: number, paint: (context: Context) => void): ImageBitmap {
  const cached = sprites.get(`${key} ${pixels}`);
  if (cached) return cached;
  const side = 2 * Math.ceil((pixels * BLEED) / 2);
  const canvas = new OffscreenCanvas(side, side);
  const context = canvas.getContext('2d') as Context;
  context.setTransform(pixels / 100, 0, 0, pixels / 100, side / 2, side / 2);
  paint(context);
  if (pixelsKept > MOST_PIXELS) {
    for (const sprite of sprites.values()) sprite.close();
    sprites.clear();
    pixelsKept = 0;
  }
  const sprite = canvas.transferToImageBitmap();
  sprites.set(`${key} ${pixels}`, sprite);
  pixelsKept += side * side;
  return sprite;
}

/** A token `pixels` wide, in the middle of its sprite. A spent one is dimmed. */
export function spriteOf(id: TokenId, seat: Seat, pixels: number, isSpent = false): ImageBitmap {
  return cachedSprite(`${id} ${seat} ${isSpent}`, pixels, (context) => {
    context.shadowColor = '#000000a0';
    context.shadowBlur = pixels * 0.1;
    context.shadowOffsetY = pixels * 0.04;
    paintToken(context, id, seat);
    if (!isSpent) return;
    context.globalCompositeOperation = 'source-atop';
    context.fillStyle = '#2a262073';
    context.fillRect(-100, -100, 200, 200);
  });
}

/** A sprite for an `img`, and its width in pixels. */
export function imageOf(id: TokenId, seat: Seat, pixels: number): { url: string; side: number } {
  const sprite = spriteOf(id, seat, pixels);
  let url = urls.get(sprite);
  if (!url) {
    const canvas = Object.assign(document.createElement('canvas'), {
      width: sprite.width,
      height: sprite.height,
    });
    canvas.getContext('2d', { willReadFrequently: true })?.drawImage(sprite, 0, 0);
    url = canvas.toDataURL();
    urls.set(sprite, url);
  }
  return { url, side: sprite.width };
}
