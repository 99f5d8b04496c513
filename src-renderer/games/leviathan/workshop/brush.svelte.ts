import { gridOf, type Cell, type Grid } from '#worker/games/leviathan/rules/grid.ts';
import { isMovable, move, type Sketch } from '#worker/games/leviathan/workshop/sketch.ts';
import { TOOLS, type Tool } from './tools.ts';

/** A drag under way. */
interface Stroke {
  readonly tool: Tool;
  readonly before: Sketch;
  /** In the order in which it reached them. */
  readonly cells: Cell[];
}

/** The cells after `from` on a straight line to `to`, since a quick drag skips some. */
function lineTo(grid: Grid, from: Cell, to: Cell): Cell[] {
  const [across, down] = [grid.column(to) - grid.column(from), grid.row(to) - grid.row(from)];
  const length = Math.max(Math.abs(across), Math.abs(down));
  return Array.from({ length }, (_, step) => {
    const share = (step + 1) / length;
    return from + Math.round(share * down) * grid.side + Math.round(share * across);
  });
}

/** Turns the designer's clicks, drags and keys into changes of the sketch. */
export class Brush {
  readonly #sketch: () => Sketch;
  readonly #change: (sketch: Sketch, stroke?: unknown) => void;
  readonly #grid: Grid;
  #tool: Tool = $state.raw(TOOLS[0]);
  /** The sketch is kept with it, so that any other change, such as an undo, lets go. */
  #lifted: { readonly cell: Cell; readonly sketch: Sketch } | null = $state.raw(null);
  #stroke: Stroke | null = null;
  cursor: Cell;
  pointed: Cell | null;

  constructor(sketch: () => Sketch, change: (sketch: Sketch, stroke?: unknown) => void) {
    this.#sketch = sketch;
    this.#change = change;
    this.#grid = $derived(gridOf(sketch()));
    // A cell's number means another cell on a map of another size, so both start afresh there.
    this.cursor = $derived(this.#grid.centre);
    this.pointed = $derived.by(() => (void this.#grid, null));
  }

  get tool(): Tool {
    return this.#tool;
  }

  set tool(tool: Tool) {
    this.#tool = tool;
    this.letGo();
  }

  /** The cell whose piece the hand has picked up. */
  get held(): Cell | null {
    return this.#lifted?.sketch === this.#sketch() ? this.#lifted.cell : null;
  }

  letGo(): void {
    this.#lifted = null;
  }

  /** A key's press and release. */
  tap(cell: Cell, tool = this.tool): void {
    this.press(cell, tool);
    this.release();
  }

  press(cell: Cell, tool = this.tool): void {
    const { held } = this;
    const before = this.#sketch();
    const stroke = { tool, before, cells: [cell] };
    this.letGo();
    if (tool.use) {
      this.#stroke = stroke;
      this.#change(tool.use(before, cell), stroke);
    } else if (held !== null && held !== cell) {
      this.#change(move(before, held, cell));
    } else if (isMovable(before, cell)) {
      this.#stroke = stroke;
      if (held === null) this.#lifted = { cell, sketch: before };
    }
  }

  /** What is carried moves from where the drag began, so it disturbs nothing on its way. */
  dragTo(cell: Cell): void {
    const stroke = this.#stroke;
    if (stroke?.before.side !== this.#grid.side) return;
    const { tool, before, cells } = stroke;
    cells.push(...lineTo(this.#grid, cells[cells.length - 1], cell));
    const use = tool.use ?? ((sketch: Sketch, to: Cell): Sketch => move(sketch, cells[0], to));
    const used = tool.carries ? [cell] : cells.filter((other, index) => cells.indexOf(other) === index);
    this.#change(
      used.reduce((sketch, next) => use(sketch, next), before),
      stroke,
    );
  }

  release(): void {
    this.#stroke = null;
  }
}
