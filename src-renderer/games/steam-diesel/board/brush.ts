import type { Ground } from '#worker/campaign/ground.ts';
import type { Seat } from '#worker/core/game.ts';
import { centreOf, type Grid, type Hex } from '#worker/games/steam-diesel/rules/hex.ts';
import type { GameMap } from '#worker/games/steam-diesel/rules/map.ts';
import { between, type Point } from '#renderer/play/drawing/points.ts';
import { ENAMEL, type Scheme } from '../art/colours.ts';
import { spriteOf, type TokenId } from '../art/tokens.ts';
import { outlineOf, toScreen, visibleBox, type Box, type Transform } from './geometry.ts';
import { paintGround } from './ground/paint.ts';

/** Tokens outgrow their hexes at the farthest zoom, so that they can still be told apart. */
const SMALLEST_TOKEN = 20;
const TOKEN_SHARE = 0.98;

interface RegionStyle {
  readonly colour: string;
  /** The opacity of the filling. */
  readonly tint?: number;
  /** The border's width in pixels. */
  readonly width?: number;
}

/** Draws on a canvas in CSS pixels, at places given by hex. */
export class Brush {
  readonly context: CanvasRenderingContext2D;
  readonly grid: Grid;
  readonly transform: Transform;
  readonly scheme: Scheme;
  /** A token's width. */
  size: number;
  /** Where it has drawn numbers. */
  readonly badges: Box[] = [];
  readonly #ratio: number;

  constructor(
    context: CanvasRenderingContext2D,
    grid: Grid,
    transform: Transform,
    scheme: Scheme,
    ratio: number,
  ) {
    this.context = context;
    this.grid = grid;
    this.transform = transform;
    this.scheme = scheme;
    this.size = Math.max(SMALLEST_TOKEN, transform.k * TOKEN_SHARE);
    this.#ratio = ratio;
    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    context.lineCap = context.lineJoin = 'round';
    context.textAlign = 'center';
    context.textBaseline = 'middle';
  }

  get visible(): Box {
    const { width, height } = this.context.canvas;
    return visibleBox(this.transform, { width: width / this.#ratio, height: height / this.#ratio });
  }

  at(hex: Hex): Point {
    return toScreen(this.transform, centreOf(this.grid, hex));
  }

  /** `across` and `down` are in token widths. */
  beside({ x, y }: Point, across: number, down: number): Point {
    return { x: x + across * this.size, y: y + down * this.size };
  }

  shows({ x, y }: Point): boolean {
    const { width, height } = this.context.canvas;
    const { size } = this;
    return x > -size && y > -size && x < width / this.#ratio + size && y < height / this.#ratio + size;
  }

  /** For a still picture. The map that pans keeps its ground in `Chunks`. */
  ground(map: GameMap, ground: Ground = {}): void {
    const look = { scheme: this.scheme, ground };
    this.#inHexWidths(() => paintGround(this.context, map, this.visible, this.transform.k, look));
  }

  faded(opacity: number, draw: () => void): void {
    const { globalAlpha } = this.context;
    this.context.globalAlpha *= opacity;
    draw();
    this.context.globalAlpha = globalAlpha;
  }

  region(outline: Path2D, { colour, tint = 0, width = 2 }: RegionStyle): void {
    const { context } = this;
    this.#inHexWidths(() => {
      context.fillStyle = context.strokeStyle = colour;
      context.lineWidth = width / this.transform.k;
      if (tint > 0) this.faded(tint, () => context.fill(outline));
      if (width > 0) context.stroke(outline);
    });
  }

  hex(hex: Hex, style: RegionStyle): void {
    this.region(outlineOf(this.grid, [hex]), style);
  }

  /** The width, in the display's pixels, of a sprite for something `width` wide. */
  pixelsOf(width: number): number {
    return 2 * Math.round((width * this.#ratio) / 2);
  }

  /** Pixel for pixel, so that it is sharp. */
  sprite(sprite: ImageBitmap, { x, y }: Point): void {
    const ratio = this.#ratio;
    const corner = (middle: number): number => (Math.round(middle * ratio) - sprite.width / 2) / ratio;
    this.context.drawImage(sprite, corner(x), corner(y), sprite.width / ratio, sprite.width / ratio);
  }

  token(id: TokenId, seat: Seat, point: Point, scale = 1, isSpent = false): void {
    this.sprite(spriteOf(id, seat, this.pixelsOf(this.size * scale), isSpent), point);
  }

  polygon(points: readonly Point[], colour: string): void {
    const { context } = this;
    context.beginPath();
    for (const { x, y } of points) context.lineTo(x, y);
    context.fillStyle = colour;
    context.fill();
  }

  line(points: readonly Point[], colour: string, width: number, dashes: readonly number[] = []): void {
    const { context } = this;
    context.beginPath();
    for (const { x, y } of points) context.lineTo(x, y);
    context.setLineDash(dashes);
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.stroke();
    context.setLineDash([]);
  }

  /** A line that stands out from any ground, from the edge of one token to a head on another. */
  arrow(points: readonly Point[], colour: string, dashes: readonly number[] = []): void {
    if (points.length < 2) return;
    const [from, to] = points.slice(-2);
    const angle = Math.atan2(to.y - from.y, to.x - from.x);
    const back = (turn: number, length: number): Point =>
      this.beside(to, -length * Math.cos(angle + turn), -length * Math.sin(angle + turn));
    const width = Math.max(2, this.size / 12);
    const [first, second] = points;
    const start = between(
      first,
      second,
      (0.42 * this.size) / Math.hypot(second.x - first.x, second.y - first.y),
    );
    for (const [ink, extra] of [[this.scheme.casing, 3] as const, [colour, 0] as const]) {
      this.line([start, ...points.slice(1, -1), back(0, 0.36)], ink, width + extra, dashes);
      this.line([back(0.32, 0.56), back(0, 0.34), back(-0.32, 0.56)], ink, width + extra);
    }
  }

  disc({ x, y }: Point, radius: number, colour: string): void {
    const { context } = this;
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fillStyle = colour;
    context.fill();
  }

  text(text: string, { x, y }: Point, height: number, colour: string): void {
    this.context.font = `700 ${Math.round(height)}px 'Inter Variable', sans-serif`;
    this.context.fillStyle = colour;
    this.context.fillText(text, x, y + height * 0.05);
  }

  badgeBox(text: string, { x, y }: Point, scale: number): Box {
    const height = Math.max(11, this.size * 0.26) * scale;
    const width = height * Math.max(1, 0.3 + 0.52 * text.length);
    return { x: x - width / 2, y: y - height / 2, width, height };
  }

  /** A number on a small plate. */
  badge(text: string, point: Point, plate: string, ink: string = ENAMEL.soot, scale = 1): void {
    const { context } = this;
    const { x, y, width, height } = this.badgeBox(text, point, scale);
    this.badges.push({ x, y, width, height });
    context.beginPath();
    context.roundRect(x, y, width, height, height * 0.35);
    context.strokeStyle = ENAMEL.soot;
    context.lineWidth = 2;
    context.stroke();
    context.fillStyle = plate;
    context.fill();
    this.text(text, point, height * 0.84, ink);
  }

  #inHexWidths(draw: () => void): void {
    const { k, x, y } = this.transform;
    this.context.save();
    this.context.transform(k, 0, 0, k, x, y);
    draw();
    this.context.restore();
  }
}
