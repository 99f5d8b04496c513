import { SvelteSet } from 'svelte/reactivity';
import type { Message } from '#worker/core/phrase.ts';
import { startState } from '#worker/games/steam-diesel/rules/deployment.ts';
import { centreOf, distance, hexesWithin, NO_HEX, type Hex } from '#worker/games/steam-diesel/rules/hex.ts';
import { NEUTRAL, seatNames } from '#worker/games/steam-diesel/rules/map.ts';
import {
  erase,
  inTheWay,
  lay,
  move,
  paint,
  put,
  thingsAt,
  withTwins,
  type Placed,
} from '#worker/games/steam-diesel/workshop/edits.ts';
import { objectiveLike } from '#worker/games/steam-diesel/workshop/objectives.ts';
import {
  goalOf,
  headersOf,
  setupOf,
  sketchOf,
  type Sketch,
} from '#worker/games/steam-diesel/scenario/sketch.ts';
import { say } from '#renderer/app/language.ts';
import { between } from '#renderer/play/drawing/points.ts';
import type { EditorProps } from '#renderer/workshop/workshop-ui.ts';
import { hexUnder } from '../board/geometry.ts';
import { drawsStrokes, isBrush, nameOf, type Kit, type StrokeTool } from './tools.svelte.ts';
import { promptWords as words } from './words.ts';

interface Stroke {
  readonly tool: StrokeTool;
  readonly radius: number;
  /** Each hex is worked once, so that an eraser takes only its top thing. */
  readonly worked: Set<Hex>;
  last: Hex;
}

function describe({ thing, seat }: Placed): string {
  return seat === NEUTRAL
    ? say(nameOf(thing))
    : say(words.owned, { thing: nameOf(thing), side: seatNames[seat] });
}

/** What the tools do to the scene. A stroke is shown as it is drawn, and handed over as one change when it ends. */
export class Drafting {
  readonly kit: Kit;
  cursor: Hex = $state(NO_HEX);

  readonly #props: EditorProps;
  readonly #saved = $derived.by(() => sketchOf(this.#props.scene.headers));
  /** These two belong to the sketch in which they began, so an undo ends them. */
  #drawn: { readonly over: Sketch; readonly sketch: Sketch } | null = $state.raw(null);
  #held: { readonly over: Sketch; readonly hex: Hex } | null = $state.raw(null);
  #stroke: Stroke | null = null;

  readonly sketch = $derived(this.#drawn?.over === this.#saved ? this.#drawn.sketch : this.#saved);
  readonly setup = $derived.by(() => setupOf(this.sketch, this.#props.ruleset));
  readonly view = $derived(startState(this.setup));
  /** The hex of the thing that is being moved, or NO_HEX. */
  readonly held = $derived(this.#held?.over === this.#saved ? this.#held.hex : NO_HEX);

  constructor(props: EditorProps, kit: Kit) {
    this.#props = props;
    this.kit = kit;
  }

  get isDrawing(): boolean {
    return this.#drawn !== null;
  }

  /** What a click would put on the cursor's hex. */
  get inHand(): Placed | null {
    const { tool } = this.kit;
    if (this.held !== NO_HEX) return thingsAt(this.sketch, this.held).at(0) ?? null;
    if (tool === 'move' || tool === 'goal' || tool === 'erase' || tool === 'clean' || tool === 'contaminate')
      return null;
    return { thing: tool, seat: this.kit.ownerOf(tool) };
  }

  get prompt(): Message {
    const { cursor, inHand, held, sketch, kit } = this;
    if (inHand) {
      const values = { thing: describe(inHand) };
      const isTaken =
        cursor !== held && cursor !== NO_HEX && inTheWay(sketch, inHand.thing, cursor).length > 0;
      if (held !== NO_HEX) return { phrase: isTaken ? words.occupied : words.putDown, values };
      if (drawsStrokes(kit.tool)) return { phrase: words.lay, values };
      const isThere = thingsAt(sketch, cursor).some(
        ({ thing, seat }) => thing === inHand.thing && seat === inHand.seat,
      );
      if (isThere) return { phrase: words.placed };
      return { phrase: isTaken ? words.replace : words.place, values };
    }
    if (held !== NO_HEX || kit.tool === 'goal') return { phrase: words.goal };
    if (kit.tool === 'move') return { phrase: this.mayPickUp(cursor) ? words.pickUp : words.move };
    return { phrase: kit.tool === 'erase' || kit.tool === 'clean' ? words[kit.tool] : words.contaminate };
  }

  /** `stroke` joins changes into one step of undo. */
  change(sketch: Sketch, stroke?: unknown): void {
    const { scene, onchange } = this.#props;
    if (sketch !== this.#saved) onchange({ headers: headersOf(sketch), seat: scene.seat }, stroke);
  }

  /** A click, or Enter. */
  use(hex: Hex): void {
    const { kit, sketch, held, inHand } = this;
    if (hex === NO_HEX) return;
    if (held !== NO_HEX) this.putDown(hex);
    else if (kit.tool === 'move') this.pickUp(hex);
    else if (kit.tool === 'goal') this.#setGoal(hex);
    else if (drawsStrokes(kit.tool)) this.dab(hex, kit.tool);
    else if (inHand) this.change(put(sketch, inHand, hex, kit.isMirrored));
  }

  dab(hex: Hex, tool: StrokeTool): void {
    this.beginStroke(hex, tool);
    this.endStroke();
  }

  /** An eraser that starts on bare ground cleans it instead. */
  beginStroke(hex: Hex, wanted: StrokeTool): void {
    if (hex === NO_HEX) return;
    const { kit, sketch } = this;
    const isBare = thingsAt(sketch, hex).length === 0;
    const cleans = wanted === 'erase' && isBare && (isBrush(kit.tool) || sketch.map.contaminated[hex] === 1);
    const tool = cleans ? 'clean' : wanted;
    const radius = isBrush(tool) && isBrush(kit.tool) ? kit.radius : 0;
    this.#stroke = { tool, radius, worked: new SvelteSet(), last: hex };
    this.#held = null;
    this.#drawn = { over: this.#saved, sketch: this.#saved };
    this.extendStroke(hex);
  }

  /** In a straight line, so that a quick hand leaves no gaps. */
  extendStroke(hex: Hex): void {
    const stroke = this.#stroke;
    if (!stroke || this.#drawn?.over !== this.#saved) return;
    const from = stroke.last === NO_HEX ? hex : stroke.last;
    stroke.last = hex;
    if (hex === NO_HEX) return;
    const { sketch } = this;
    const { grid } = sketch.map;
    const steps = distance(grid, from, hex);
    const line = Array.from({ length: steps + 1 }, (_, step) =>
      hexUnder(grid, between(centreOf(grid, from), centreOf(grid, hex), steps && step / steps)),
    ).filter((centre) => centre !== NO_HEX);
    const under = withTwins(
      sketch,
      line.flatMap((centre) => hexesWithin(grid, centre, stroke.radius)),
      this.kit.isMirrored,
    );
    const hexes = under.filter((one) => !stroke.worked.has(one) && stroke.worked.add(one));
    const { tool } = stroke;
    const drawn =
      tool === 'erase'
        ? erase(sketch, hexes)
        : tool === 'block' || tool === 'trench'
          ? lay(sketch, tool, hexes)
          : paint(sketch, hexes, tool === 'contaminate');
    if (drawn !== sketch) this.#drawn = { over: this.#saved, sketch: drawn };
  }

  endStroke(): void {
    const { sketch } = this;
    this.cancel();
    this.change(sketch);
  }

  mayPickUp(hex: Hex): boolean {
    return hex !== NO_HEX && (thingsAt(this.sketch, hex).length > 0 || hex === goalOf(this.sketch.objective));
  }

  pickUp(hex: Hex): void {
    if (this.mayPickUp(hex)) this.#held = { over: this.#saved, hex };
  }

  putDown(hex: Hex): void {
    const { held, inHand, sketch } = this;
    this.#held = null;
    if (held === NO_HEX || hex === NO_HEX) return;
    if (inHand) this.change(move(sketch, held, hex, this.kit.isMirrored));
    else this.#setGoal(hex);
  }

  /** Drops a stroke, or leaves a thing where it was. */
  cancel(): void {
    this.#stroke = this.#drawn = this.#held = null;
  }

  #setGoal(hex: Hex): void {
    const { sketch } = this;
    const old = sketch.objective;
    const objective =
      old?.kind === 'deliver' ? old : objectiveLike(sketch, 'deliver', this.#props.scene.seat);
    if (objective.kind === 'deliver') this.change({ ...sketch, objective: { ...objective, hex } });
  }
}
