import type { Event } from '#worker/games/leviathan/rules/events.ts';
import type { Cell } from '#worker/games/leviathan/rules/grid.ts';
import { isBuilding } from '#worker/games/leviathan/rules/kinds.ts';

/** What is left of a building, of spawn, and of a blast or a launch. */
export type Scar = 'rubble' | 'husk' | 'scorch';

/** The marks that these events leave on the ground. Building on a cell clears it. */
export function remainsOf(events: readonly Event[]): Map<Cell, Scar> {
  const scars = new Map<Cell, Scar>();
  const mark = (cell: Cell, scar: Scar): void => {
    if (scars.get(cell) !== 'rubble') scars.set(cell, scar);
  };
  for (const event of events) {
    if (event.type === 'built') scars.delete(event.cell);
    else if (event.type === 'strike' && event.projectile === 'missile' && event.hits > 0)
      mark(event.to, 'scorch');
    else if (event.type === 'destroyed') {
      if (event.by === 'launch') mark(event.cell, 'scorch');
      else if (isBuilding(event.kind)) mark(event.cell, 'rubble');
      else mark(event.cell, event.by === 'blast' ? 'scorch' : 'husk');
    }
  }
  return scars;
}
