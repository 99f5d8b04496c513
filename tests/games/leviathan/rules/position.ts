import { readAction } from '#worker/core/notation.ts';
import { newOpening } from '#worker/core/opening.ts';
import type { Event } from '#worker/games/leviathan/rules/events.ts';
import { gridOf } from '#worker/games/leviathan/rules/grid.ts';
import { leviathan } from '#worker/games/leviathan/rules/index.ts';
import { isSpawn, KIND_NAMES } from '#worker/games/leviathan/rules/kinds.ts';
import { leviathanCell, put, type State } from '#worker/games/leviathan/rules/state.ts';

interface Arrangement extends Partial<Pick<State, 'energy' | 'materials' | 'builds' | 'turn' | 'walked'>> {
  size?: number;
  siege?: number;
  base?: string;
  slime?: string;
  /** As the `House` header spells it. */
  house?: string;
}

/** A set position on the player's turn, played on in the record's notation. */
export class Position {
  readonly state: State;
  events: Event[] = [];

  /** `things` reads like `gun e4, hive c1`, oldest first. Spawn is awake, with its capacity full. */
  constructor(
    things = '',
    { size = 9, siege = 0, base = 'e5', slime = '', house = '', ...stock }: Arrangement = {},
  ) {
    const headers = { Size: String(size), Siege: String(siege), ...(house && { House: house }) };
    this.state = leviathan.createState(newOpening(leviathan, headers, 1).setup);
    this.play(`base ${base}`);
    Object.assign(this.state, stock);
    for (const cell of gridOf(this.state).spiral.slice(0, this.state.walked)) this.state.slimed[cell] = 1;
    for (const name of slime.split(' ').filter(Boolean)) this.state.slimed[this.cell(name)] = 1;
    for (const [name, ...cells] of things.split(', ').map((entry) => entry.split(' '))) {
      const kind = KIND_NAMES.indexOf(name);
      for (const cell of cells.map((cellName) => this.cell(cellName))) {
        put(this.state, cell, kind);
        if (isSpawn(kind)) this.state.slimed[cell] = 1;
      }
    }
  }

  /** Lines of the record, separated by commas. `events` then holds theirs. */
  play(lines: string) {
    this.events = [];
    for (const line of lines.split(', ')) leviathan.apply(this.state, this.action(line), this.events);
    return this;
  }

  action(line: string) {
    return readAction(leviathan, this.state, line);
  }

  cell(name: string) {
    return gridOf(this.state).named(name)!;
  }

  names(cells: readonly number[]) {
    return cells.map((cell) => gridOf(this.state).name(cell)).join(' ');
  }

  /** What stands on each of the cells. */
  at(cells: string) {
    return cells
      .split(' ')
      .map((name) => KIND_NAMES[this.state.kind[this.cell(name)]])
      .join(' ');
  }

  get monster() {
    return this.names([leviathanCell(this.state)]);
  }

  /** The last lines' shots and creatures: the cell that each hit, or who stopped it. */
  get strikes() {
    return this.events
      .filter((event) => event.type === 'strike')
      .map(({ hits, to, interceptors }) =>
        hits > 0 ? this.names([to]) : `stopped by ${this.names(interceptors)}`,
      );
  }
}
