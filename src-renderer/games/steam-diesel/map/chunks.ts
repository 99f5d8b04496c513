import type { GameMap } from '../../../../src-worker/rules/steam-diesel/map.ts';
import type { Scheme } from '../art/colours.ts';
import { visibleBox, type Transform } from './geometry.ts';
import { paintGround } from './ground.ts';

const CHUNK_PIXELS = 256;
/** The cache holds this many screenfuls, whatever the size of the map. */
const SCREENS_KEPT = 5;

/** The ground, painted in squares as they come into view and kept while they are in use. */
export class Chunks {
  readonly #map: GameMap;
  readonly #scheme: Scheme;
  /** The least recently used comes first. */
  readonly #cache = new Map<string, OffscreenCanvas>();

  constructor(map: GameMap, scheme: Scheme) {
    this.#map = map;
    this.#scheme = scheme;
  }

  /**
   * Covers the canvas. `transform` is in its own pixels. At rest, chunks are copied pixel for pixel;
   * while the zoom is changing, those of a few fixed scales are stretched instead.
   */
  draw(context: CanvasRenderingContext2D, transform: Transform, isZooming: boolean): void {
    const { width, height } = context.canvas;
    const k = isZooming ? 2 ** Math.round(Math.log2(transform.k)) : transform.k;
    const side = (CHUNK_PIXELS * transform.k) / k;
    const edge = (origin: number, index: number): number => Math.round(origin + index * side);
    context.resetTransform();
    for (let row = Math.floor(-transform.y / side); edge(transform.y, row) < height; row++) {
      for (let column = Math.floor(-transform.x / side); edge(transform.x, column) < width; column++) {
        const [left, top] = [edge(transform.x, column), edge(transform.y, row)];
        const [right, bottom] = [edge(transform.x, column + 1), edge(transform.y, row + 1)];
        context.drawImage(this.#chunk(k, column, row), left, top, right - left, bottom - top);
      }
    }
    const most = SCREENS_KEPT * (width / CHUNK_PIXELS + 1) * (height / CHUNK_PIXELS + 1);
    for (const key of this.#cache.keys()) if (this.#cache.size > most) this.#cache.delete(key);
  }

  #chunk(k: number, column: number, row: number): OffscreenCanvas {
    const key = `${k} ${column} ${row}`;
    const chunk =
      this.#cache.get(key) ?? this.#paint({ k, x: -column * CHUNK_PIXELS, y: -row * CHUNK_PIXELS });
    this.#cache.delete(key);
    this.#cache.set(key, chunk);
    return chunk;
  }

  #paint(transform: Transform): OffscreenCanvas {
    const { k, x, y } = transform;
    const chunk = new OffscreenCanvas(CHUNK_PIXELS, CHUNK_PIXELS);
    const context = chunk.getContext('2d', { alpha: false }) as OffscreenCanvasRenderingContext2D;
    context.fillStyle = this.#scheme.table;
    context.fillRect(0, 0, CHUNK_PIXELS, CHUNK_PIXELS);
    context.setTransform(k, 0, 0, k, x, y);
    paintGround(context, this.#map, visibleBox(transform, chunk), k, this.#scheme);
    return chunk;
  }
}
