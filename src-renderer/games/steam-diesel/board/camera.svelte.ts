import { select } from 'd3-selection';
import { zoom, zoomIdentity, type D3ZoomEvent } from 'd3-zoom';
import { untrack } from 'svelte';
import { centreOf, type Grid, type Hex } from '#worker/games/steam-diesel/rules/hex.ts';
import { settings } from '#renderer/app/settings.svelte.ts';
import { between, type Point } from '#renderer/play/drawing/points.ts';
import {
  boundsOf,
  centred,
  fitted,
  hexUnder,
  middleOf,
  toMap,
  toScreen,
  type Size,
  type Transform,
} from './geometry.ts';

/** Hex widths in pixels. Farther out than this, units could not be told apart. */
const FARTHEST = 15;
const NEAREST = 110;
/** A map opens whole if its hexes are then this wide, and otherwise at the opening zoom. */
const SMALLEST_WHOLE = 22;
const OPENING = 32;
/** How far the map may be pulled from the window's edge, to clear what floats over it. */
const SLACK = 56;
/** For a key or a button. */
export const ZOOM_STEP = 1.4;
const GLIDE_MILLISECONDS = 200;
const ZOOM_REST_MILLISECONDS = 150;
export const DRAG_PIXELS = 5;
/** A wheel turns in large steps and on one axis. Anything else is a trackpad, until it has been still this long. */
const WHEEL_NOTCH = 40;
const SWIPE_REST_MILLISECONDS = 300;
const WHEEL_PIXELS_TO_DOUBLE = 400;

function isNotch({ deltaX, deltaY }: WheelEvent): boolean {
  return deltaX === 0 && Math.abs(deltaY) >= WHEEL_NOTCH;
}

/** A pinch comes as Ctrl+wheel in small steps, which d3 multiplies by ten. A real wheel must not get that. */
function isPinch(event: WheelEvent): boolean {
  return event.ctrlKey && !isNotch(event);
}

function isPlainPress(event: MouseEvent): boolean {
  return !event.shiftKey && event.button !== 2;
}

/** What part of the map is on the screen. */
export class Camera {
  transform: Transform = $state.raw({ x: 0, y: 0, k: OPENING });
  size: Size = $state.raw({ width: 0, height: 0 });
  isZooming = $state(false);

  readonly #grid: Grid;
  /** Where the map opens, if it is too large to be shown whole. */
  readonly #home: () => Hex;
  readonly #zoom = zoom<HTMLElement, unknown>();
  #surface: HTMLElement | undefined;
  /** Where the glide under way ends, so that quick presses add up. */
  #target: Transform | null = null;
  #hasScenery = false;
  #frame = 0;
  #rest: ReturnType<typeof setTimeout> | undefined;
  #lastSwipe = -Infinity;

  /** `pans` says whether a press begins to drag the map. */
  constructor(grid: Grid, home: () => Hex, pans = isPlainPress) {
    this.#grid = grid;
    this.#home = home;
    this.#zoom
      .clickDistance(DRAG_PIXELS)
      .filter((event: MouseEvent) => (event instanceof WheelEvent ? isPinch(event) : pans(event)))
      .constrain((wanted) => this.#toD3(this.#bounded(wanted)))
      .on('zoom', (event: D3ZoomEvent<HTMLElement, unknown>) => this.#follow(event));
  }

  get showsAll(): boolean {
    return this.transform.k <= this.#whole.k * 1.01;
  }

  attach = (surface: HTMLElement): (() => void) => {
    this.#surface = surface;
    select(surface).call(this.#zoom).on('dblclick.zoom', null);
    select(surface).on('wheel.pan', (event: WheelEvent) => this.#turnWheel(event), { passive: false });
    const observer = new ResizeObserver(([{ contentRect }]) => this.#resize(contentRect));
    observer.observe(surface);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(this.#frame);
    };
  };

  /** Says whether the whole map includes a band of scenery. */
  makeRoom(hasScenery: boolean): void {
    untrack(() => {
      if (hasScenery === this.#hasScenery) return;
      const { showsAll } = this;
      this.#hasScenery = hasScenery;
      this.#resize(this.size, showsAll);
    });
  }

  pointOf(hex: Hex): Point {
    return toScreen(this.transform, centreOf(this.#grid, hex));
  }

  hexAt(point: Point): Hex {
    return hexUnder(this.#grid, toMap(this.transform, point));
  }

  panBy(across: number, down: number): void {
    const { x, y, k } = this.#target ?? this.transform;
    this.#glide({ k, x: x - across, y: y - down });
  }

  zoomBy(factor: number, pivot: Point = middleOf({ x: 0, y: 0, ...this.size })): void {
    const from = this.#target ?? this.transform;
    const k = this.#allowed(from.k * factor);
    const { x, y } = toMap(from, pivot);
    this.#glide({ k, x: pivot.x - k * x, y: pivot.y - k * y });
  }

  /** `point` is of the map. */
  jumpTo(point: Point): void {
    this.#jump(centred(point, this.transform.k, this.size));
  }

  shows(hex: Hex): boolean {
    return this.#clearanceOf(hex, this.transform) > 0;
  }

  /** Pans to `hex`, unless it is well within view, with `room` more pixels round it. */
  reveal(hex: Hex, room = 0): void {
    untrack(() => {
      const from = this.#target ?? this.transform;
      if (this.size.width === 0 || this.#clearanceOf(hex, from) >= SLACK + from.k + room) return;
      this.#glide(centred(centreOf(this.#grid, hex), from.k, this.size));
    });
  }

  #clearanceOf(hex: Hex, transform: Transform): number {
    const { x, y } = toScreen(transform, centreOf(this.#grid, hex));
    return Math.min(x, y, this.size.width - x, this.size.height - y);
  }

  get #whole(): Transform {
    return fitted(boundsOf(this.#grid, this.#hasScenery), this.size);
  }

  #allowed(k: number): number {
    return Math.min(NEAREST, Math.max(FARTHEST, this.#whole.k, k));
  }

  #bounded({ x, y, k }: Transform): Transform {
    const bounds = boundsOf(this.#grid, this.#hasScenery);
    const clamp = (offset: number, start: number, length: number, screen: number): number => {
      const spare = screen - k * length;
      const edge = spare > -1 ? spare / 2 : Math.min(SLACK, Math.max(spare - SLACK, offset + k * start));
      return edge - k * start;
    };
    const { width, height } = this.size;
    return { k, x: clamp(x, bounds.x, bounds.width, width), y: clamp(y, bounds.y, bounds.height, height) };
  }

  #resize({ width, height }: Size, showsAll = this.showsAll): void {
    if (width === 0 || height === 0) return;
    const isFirst = this.size.width === 0;
    const middle = toMap(this.transform, middleOf({ x: 0, y: 0, ...this.size }));
    this.size = { width, height };
    this.#zoom.scaleExtent([this.#allowed(0), NEAREST]);
    const keepsWhole = isFirst ? this.#whole.k >= SMALLEST_WHOLE : showsAll;
    const k = this.#allowed(keepsWhole ? 0 : this.transform.k);
    this.#jump(centred(isFirst ? centreOf(this.#grid, this.#home()) : middle, k, this.size));
    this.isZooming = false;
  }

  #follow({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>): void {
    if (sourceEvent) this.#stopGliding();
    if (transform.k !== this.transform.k) {
      this.isZooming = true;
      clearTimeout(this.#rest);
      this.#rest = setTimeout(() => (this.isZooming = false), ZOOM_REST_MILLISECONDS);
    }
    this.transform = transform;
  }

  #turnWheel(event: WheelEvent): void {
    event.preventDefault();
    const { deltaX, deltaY, timeStamp } = event;
    if (isPinch(event)) return;
    if (isNotch(event) && (event.ctrlKey || timeStamp - this.#lastSwipe > SWIPE_REST_MILLISECONDS)) {
      return this.zoomBy(2 ** (-deltaY / WHEEL_PIXELS_TO_DOUBLE), { x: event.offsetX, y: event.offsetY });
    }
    this.#lastSwipe = timeStamp;
    const { x, y, k } = this.transform;
    this.#jump({ k, x: x - deltaX, y: y - deltaY });
  }

  #toD3({ x, y, k }: Transform): typeof zoomIdentity {
    return zoomIdentity.translate(x, y).scale(k);
  }

  #set(transform: Transform): void {
    if (this.#surface) this.#zoom.transform(select(this.#surface), this.#toD3(transform));
  }

  #stopGliding(): void {
    cancelAnimationFrame(this.#frame);
    this.#target = null;
  }

  #jump(wanted: Transform): void {
    this.#stopGliding();
    this.#set(this.#bounded(wanted));
  }

  #glide(wanted: Transform): void {
    if (settings.tempo === 0) return this.#jump(wanted);
    this.#stopGliding();
    const [from, to, start] = [this.transform, this.#bounded(wanted), performance.now()];
    this.#target = to;
    const step = (): void => {
      const left = 1 - (performance.now() - start) / GLIDE_MILLISECONDS;
      if (left <= 0) return this.#jump(to);
      const share = 1 - left * left;
      this.#set({ ...between(from, to, share), k: from.k + (to.k - from.k) * share });
      this.#frame = requestAnimationFrame(step);
    };
    this.#frame = requestAnimationFrame(step);
  }
}
