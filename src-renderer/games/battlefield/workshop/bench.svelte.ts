import type { Seat } from '#worker/core/game.ts';
import {
  campOf,
  enemyOf,
  isInZone,
  SIDE_A,
  SIDES,
  type Cell,
} from '#worker/games/battlefield/rules/field.ts';
import type { BattleRuleset } from '#worker/games/battlefield/rules/ruleset.ts';
import { SIDE_NAMES } from '#worker/games/battlefield/rules/side-names.ts';
import { TROOP_IDS, type TroopId } from '#worker/games/battlefield/rules/troops.ts';
import {
  addSquad,
  moveSquad,
  removeSquad,
  setType,
  toggleChief,
  type SquadKey,
} from '#worker/games/battlefield/workshop/edits.ts';
import { sceneFrom, sketchOf, type Sketch } from '#worker/games/battlefield/workshop/sketch.ts';
import { say } from '#renderer/app/language.ts';
import { toasts } from '#renderer/ui/toasts.svelte.ts';
import type { EditorProps } from '#renderer/workshop/workshop-ui.ts';
import { editorWords as words } from './words.ts';

export const TOOLS = ['move', ...TROOP_IDS, 'chief', 'erase'] as const;
export type Tool = (typeof TOOLS)[number];

export const isTroop = (tool: Tool): tool is TroopId => TROOP_IDS.some((type) => type === tool);

/** What can be clicked: a cell, a side's reserve, or one squad's place in that. */
export type Spot = { readonly cell: Cell } | { readonly side: Seat; readonly index?: number };

/** The editor's tools at work on the scene that it is given. */
export class Bench {
  /** Whose army the side panel shows, and who gets a squad added between the zones. */
  side: Seat;
  showsTerms = $state(false);
  cursor: Cell = $state(campOf(SIDE_A));
  /** The squad last worked on, which the list marks, and the sketch in which that was. */
  #touched: { readonly key: SquadKey; readonly isHeld: boolean; readonly sketch: Sketch } | null =
    $state.raw(null);
  #tool: Tool = $state('move');
  readonly #props: () => EditorProps;

  readonly ruleset: BattleRuleset = $derived.by(() => this.#props().ruleset);
  readonly sketch: Sketch = $derived.by(() => sketchOf(this.#props().scene, this.ruleset));

  constructor(props: () => EditorProps) {
    this.#props = props;
    this.side = $state(props().scene.seat);
  }

  get tool(): Tool {
    return this.#tool;
  }

  set tool(tool: Tool) {
    this.#tool = tool;
    this.letGo();
  }

  /** Any other change, an undo above all, may give its number to another squad. */
  get touched(): SquadKey | null {
    return this.#touched?.sketch === this.sketch ? this.#touched.key : null;
  }

  /** The squad that the next click puts down. */
  get held(): SquadKey | null {
    return this.#touched?.isHeld ? this.touched : null;
  }

  change(sketch: Sketch, stroke?: unknown): void {
    this.#props().onchange(sceneFrom(sketch, this.ruleset), stroke);
  }

  pickUp(key: SquadKey): void {
    this.#touch(key, true);
  }

  letGo(): void {
    this.#touched = null;
  }

  /** A zone is its owner's. */
  sideAt(spot: Spot): Seat {
    if ('side' in spot) return spot.side;
    return SIDES.find((side) => isInZone(side, spot.cell, this.ruleset.numbers['zone.columns'])) ?? this.side;
  }

  /** Of two in a cell, that of the side on show. */
  squadAt(spot: Spot): SquadKey | null {
    return this.#squadOf(this.side, spot) ?? this.#squadOf(enemyOf(this.side), spot);
  }

  /** Null at the other side's reserve. */
  afterMove(key: SquadKey, spot: Spot): Sketch | null {
    if ('cell' in spot) return moveSquad(this.sketch, key, spot.cell);
    return spot.side === key.side ? moveSquad(this.sketch, key, null) : null;
  }

  move(key: SquadKey, spot: Spot): void {
    const moved = this.afterMove(key, spot);
    if (moved) this.#changeSquad(key, moved);
    else toasts.show({ text: say(words.otherReserve) });
  }

  erase(spot: Spot): void {
    const key = this.squadAt(spot);
    if (key) this.change(removeSquad(this.sketch, key));
  }

  use(spot: Spot): void {
    const { tool, held } = this;
    const key = this.squadAt(spot);
    if (held) this.move(held, spot);
    else if (isTroop(tool)) this.#raise(tool, spot);
    else if (tool === 'erase') this.erase(spot);
    else if (key && tool === 'chief') this.#changeSquad(key, toggleChief(this.sketch, key));
    else if (key) this.pickUp(key);
  }

  #squadOf(side: Seat, spot: Spot): SquadKey | null {
    const index = this.sketch.forces[side].squads.findIndex(({ post }, each) =>
      'cell' in spot ? post === spot.cell : spot.side === side && spot.index === each && post === null,
    );
    return index < 0 ? null : { side, index };
  }

  #raise(type: TroopId, spot: Spot): void {
    const { sketch, ruleset } = this;
    const side = this.sideAt(spot);
    const key = this.#squadOf(side, spot);
    const index = sketch.forces[side].squads.length;
    const max = ruleset.numbers['army.squads'];
    if (key) this.#changeSquad(key, setType(sketch, ruleset, key, type));
    else if (index >= max) toasts.show({ text: say(words.armyFull, { side: SIDE_NAMES[side], max }) });
    else
      this.#changeSquad(
        { side, index },
        addSquad(sketch, ruleset, side, type, 'cell' in spot ? spot.cell : null),
      );
  }

  #changeSquad(key: SquadKey, sketch: Sketch): void {
    this.change(sketch);
    this.#touch(key, false);
  }

  #touch(key: SquadKey, isHeld: boolean): void {
    this.#touched = { key, isHeld, sketch: this.sketch };
    this.side = key.side;
    this.showsTerms = false;
  }
}
