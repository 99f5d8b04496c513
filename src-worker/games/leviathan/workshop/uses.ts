import type { Match } from '#worker/core/match.ts';
import type { PieceUse } from '#worker/protocol/playtest.ts';
import type { Event } from '../rules/events.ts';
import { gridOf, type Cell } from '../rules/grid.ts';
import { BUILDABLE, FORT, isBuilding, KIND_NAMES, MODULE, type Kind } from '../rules/kinds.ts';
import type { Setup } from '../rules/setup.ts';
import type { State } from '../rules/state.ts';

/** Each kind of building that the colony had, with what it yielded in the unit that its name in a playtest gives. */
export function usesIn(
  { opening: { setup } }: Match<Setup, State, Event>,
  events: readonly Event[],
): PieceUse[][] {
  const { neighbours } = gridOf(setup);
  const counts = KIND_NAMES.map(() => 0);
  const merits = KIND_NAMES.map(() => 0);
  const standing = new Map<Cell, Kind>();
  const forts = new Set<Cell>();

  function raise(kind: Kind, cell: Cell): void {
    counts[kind]++;
    if (kind === FORT) forts.add(cell);
    if (!standing.has(cell)) standing.set(cell, kind);
  }

  /** Nothing is credited for the enemy's amplifiers, hives and nests. */
  function credit(cell: Cell, amount: number): void {
    const kind = standing.get(cell);
    if (kind !== undefined) merits[kind] += amount;
  }

  for (const { kind, cell } of setup.start?.pieces ?? []) if (isBuilding(kind)) raise(kind, cell);
  for (const event of events) {
    switch (event.type) {
      case 'built': {
        const isBeside = [event.cell, ...neighbours[event.cell]].some((cell) => standing.has(cell));
        if (!isBeside && standing.size > 0) merits[MODULE]++;
        raise(event.kind, event.cell);
        break;
      }
      case 'destroyed':
        standing.delete(event.cell);
        forts.delete(event.cell);
        break;
      case 'produced':
        merits[event.kind] += event.amount;
        break;
      case 'amplified':
        credit(event.cell, event.marked.length);
        break;
      case 'strike':
        if (isBuilding(event.attacker)) merits[event.attacker] += event.hits;
        else if (forts.has(event.to)) merits[FORT] += event.hits;
        for (const guard of event.interceptors) credit(guard, 1);
        break;
      case 'cub-shot':
        for (const guard of event.guards) credit(guard, 1);
    }
  }
  const had = BUILDABLE.filter((kind) => counts[kind] > 0);
  return [had.map((kind) => ({ piece: KIND_NAMES[kind], count: counts[kind], merit: merits[kind] }))];
}
