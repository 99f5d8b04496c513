import { NO_HEX, type Hex } from '#worker/games/steam-diesel/rules/hex.ts';
import { DOUBLE_PRESS_MILLISECONDS } from '#renderer/app/slips.ts';
import { DRAG_PIXELS } from '../board/camera.svelte.ts';
import type { Drafting } from './drafting.svelte.ts';
import { drawsStrokes } from './tools.svelte.ts';

type Press = Pick<PointerEvent, 'button' | 'shiftKey' | 'clientX' | 'clientY' | 'timeStamp'>;

/** `grip` is a press on a thing, which turns into `carry` once the pointer moves, and is a click if it does not. */
type Gesture = 'stroke' | 'grip' | 'carry' | 'pan' | 'slip';

const [LEFT, RIGHT] = [0, 2];

/** Turns the pointer's presses, moves and clicks on hexes into drafting. */
export class Pointing {
  readonly #drafting: Drafting;
  #gesture: Gesture = 'pan';
  #start: { readonly press: Press; readonly hex: Hex } | null = null;
  #isDown = false;

  constructor(drafting: Drafting) {
    this.#drafting = drafting;
  }

  /** Whether the latest press is left to the camera. */
  get pans(): boolean {
    return this.#gesture === 'pan';
  }

  press(press: Press, hex: Hex): void {
    const drafting = this.#drafting;
    const { tool } = drafting.kit;
    const last = this.#start;
    const isDouble =
      last?.hex === hex &&
      last.press.button === press.button &&
      press.timeStamp - last.press.timeStamp < DOUBLE_PRESS_MILLISECONDS;
    const stroke = press.button === RIGHT ? 'erase' : drawsStrokes(tool) ? tool : null;
    const isForTool = press.button === RIGHT || (press.button === LEFT && !press.shiftKey);
    this.#start = { press, hex };
    this.#isDown = true;
    drafting.cursor = hex;
    if (!isForTool || hex === NO_HEX) this.#gesture = 'pan';
    else if (press.button === RIGHT && drafting.held !== NO_HEX) {
      this.#gesture = 'slip';
      drafting.cancel();
    } else if (!stroke) this.#gesture = drafting.held === NO_HEX && drafting.mayPickUp(hex) ? 'grip' : 'pan';
    // A second erasure would take what lay under the first.
    else if (stroke === 'erase' && isDouble) this.#gesture = 'slip';
    else {
      this.#gesture = 'stroke';
      drafting.beginStroke(hex, stroke);
    }
  }

  move({ clientX, clientY }: Press, hex: Hex): void {
    const drafting = this.#drafting;
    const start = this.#isDown ? this.#start : null;
    if (start && this.pans) return;
    drafting.cursor = hex;
    if (!start) return;
    if (this.#gesture === 'stroke') drafting.extendStroke(hex);
    const isDragged = Math.hypot(clientX - start.press.clientX, clientY - start.press.clientY) > DRAG_PIXELS;
    if (this.#gesture === 'grip' && isDragged && hex !== start.hex) {
      this.#gesture = 'carry';
      drafting.pickUp(start.hex);
    }
  }

  release(hex: Hex): void {
    if (!this.#isDown) return;
    this.#isDown = false;
    if (this.#gesture === 'stroke') this.#drafting.endStroke();
    if (this.#gesture === 'carry') this.#drafting.putDown(hex);
  }

  /** The camera swallows the click that ends a pan, and the app the second of a double one. */
  click(): void {
    const start = this.#start;
    const isPlain = start && !start.press.shiftKey && (this.pans || this.#gesture === 'grip');
    if (isPlain) this.#drafting.use(start.hex);
  }

  cancel(): void {
    this.#isDown = false;
    this.#drafting.cancel();
  }
}
