import { centreOf } from '#worker/games/steam-diesel/rules/hex.ts';
import type { GameMap } from '#worker/games/steam-diesel/rules/map.ts';
import type { Point } from '#renderer/play/drawing/points.ts';
import { toScreen, visibleBox, type Box, type Size, type Transform } from '../geometry.ts';
import { HEX_INFLUENCE, paintGround, type Look } from './paint.ts';

const CHUNK_PIXELS = 256;
/** The cache holds 64 MB, whatever the size of the map, unless a zoom on a very large display needs more at once. */
const CHUNKS_KEPT = 256;
const SCREENS_TO_ZOOM = 3;
/** Painting a screenful takes several frames, so each frame spends about this long on a new scale. */
const PAINTING_MILLISECONDS = 6;
/** Chunks are stretched or shrunk by this at most. More would blur them, or overflow the cache. */
const MOST_STRETCH = Math.SQRT2;

/** A chunk, by its own transform, and the part of the canvas that it covers. */
interface Tile {
  readonly transform: Transform;
  readonly box: Box;
}

/** The chunks of scale `k` that cover a canvas seen through `view`. */
function tilesOf({ width, height }: Size, view: Transform, k: number): Tile[] {
  const side = (CHUNK_PIXELS * view.k) / k;
  const edge = (origin: number, index: number): number => Math.round(origin + index * side);
  const tiles: Tile[] = [];
  for (let row = Math.floor(-view.y / side); edge(view.y, row) < height; row++) {
    for (let column = Math.floor(-view.x / side); edge(view.x, column) < width; column++) {
      const [x, y] = [edge(view.x, column), edge(view.y, row)];
      tiles.push({
        transform: { k, x: -column * CHUNK_PIXELS, y: -row * CHUNK_PIXELS },
        box: { x, y, width: edge(view.x, column + 1) - x, height: edge(view.y, row + 1) - y },
      });
    }
  }
  return tiles;
}

const keyOf = ({ k, x, y }: Transform): string => `${k} ${x} ${y}`;

/** The ground, painted in squares as they come into view and kept while they are in use. */
export class Chunks {
  #map: GameMap;
  readonly #look: Look;
  readonly #ratio: number;
  /** The least recently used comes first. */
  readonly #cache = new Map<string, { image: ImageBitmap; transform: Transform }>();
  #shownScale = 0;

  /** `ratio` is the display's pixels to a CSS pixel. */
  constructor(map: GameMap, look: Look, ratio: number) {
    this.#map = map;
    this.#look = look;
    this.#ratio = ratio;
  }

  /** Gives the memory back at once, which the garbage collector would be slow to do. */
  clear(): void {
    this.#trim(0);
  }

  /** Goes over to another map of the same size, and forgets only the chunks that the difference shows in. */
  show(map: GameMap): void {
    const before = this.#map.contaminated;
    this.#map = map;
    if (before === map.contaminated) return;
    const changed: Point[] = [];
    for (let hex = 0; hex < before.length; hex++) {
      if (before[hex] !== map.contaminated[hex]) changed.push(centreOf(map.grid, hex));
    }
    for (const [key, { image, transform }] of this.#cache) {
      const reach = CHUNK_PIXELS / 2 + HEX_INFLUENCE * transform.k;
      const shows = (centre: Point): boolean => {
        const { x, y } = toScreen(transform, centre);
        return Math.max(Math.abs(x - CHUNK_PIXELS / 2), Math.abs(y - CHUNK_PIXELS / 2)) < reach;
      };
      if (!changed.some(shows)) continue;
      this.#cache.delete(key);
      image.close();
    }
  }

  /**
   * Covers the canvas. `view` is in its own pixels. At rest, chunks are copied pixel for pixel; while the zoom
   * is changing, those of a few fixed scales are stretched instead. Returns false if the last scale's chunks
   * stood in for some not yet painted, and the next frame should be drawn too.
   */
  draw(context: CanvasRenderingContext2D, view: Transform, isZooming: boolean): boolean {
    const { canvas } = context;
    const wanted = isZooming ? 2 ** Math.round(Math.log2(view.k)) : view.k;
    if (wanted !== this.#shownScale) {
      const stretch = Math.max(view.k / this.#shownScale, this.#shownScale / view.k);
      if (stretch > MOST_STRETCH || this.#prepare(tilesOf(canvas, view, wanted))) this.#shownScale = wanted;
    }
    context.resetTransform();
    for (const { transform, box } of tilesOf(canvas, view, this.#shownScale)) {
      context.drawImage(this.#chunk(transform), box.x, box.y, box.width, box.height);
    }
    const screenful = (canvas.width / CHUNK_PIXELS + 1) * (canvas.height / CHUNK_PIXELS + 1);
    this.#trim(Math.max(CHUNKS_KEPT, (isZooming ? SCREENS_TO_ZOOM : 1.5) * screenful));
    return this.#shownScale === wanted;
  }

  /** Paints what one frame has time for, and says whether all of `tiles` are now there. */
  #prepare(tiles: readonly Tile[]): boolean {
    const deadline = performance.now() + PAINTING_MILLISECONDS;
    for (const { transform } of tiles) {
      if (!this.#cache.has(keyOf(transform)) && performance.now() > deadline) return false;
      this.#chunk(transform);
    }
    return true;
  }

  #trim(most: number): void {
    for (const [key, { image }] of this.#cache) {
      if (this.#cache.size <= most) return;
      this.#cache.delete(key);
      image.close();
    }
  }

  #chunk(transform: Transform): ImageBitmap {
    const key = keyOf(transform);
    const chunk = this.#cache.get(key) ?? { image: this.#paint(transform), transform };
    this.#cache.delete(key);
    this.#cache.set(key, chunk);
    return chunk.image;
  }

  #paint(transform: Transform): ImageBitmap {
    const { k, x, y } = transform;
    const chunk = new OffscreenCanvas(CHUNK_PIXELS, CHUNK_PIXELS);
    const context = chunk.getContext('2d', { alpha: false }) as OffscreenCanvasRenderingContext2D;
    context.fillStyle = this.#look.scheme.session;
    context.fillRect(0, 0, CHUNK_PIXELS, CHUNK_PIXELS);
    context.setTransform(k, 0, 0, k, x, y);
    paintGround(context, this.#map, visibleBox(transform, chunk), k / this.#ratio, this.#look);
    // A canvas would put off its work until it is drawn, and all of them would do it in one frame.
    return chunk.transferToImageBitmap();
  }
}
