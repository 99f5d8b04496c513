import type { Seat } from '#worker/core/game.ts';
import type { Match } from '#worker/core/match.ts';
import type { PieceUse } from '#worker/protocol/playtest.ts';
import type { GameEvent } from '../rules/events.ts';
import type { Cell } from '../rules/range/grid.ts';
import { SIDES } from '../rules/range/range.ts';
import type { Rules } from '../rules/ruleset.ts';
import type { Setup } from '../rules/setup.ts';
import type { State } from '../rules/state.ts';
import type { pieces } from './words.ts';

type Piece = keyof typeof pieces;

/** A hit on a cell that the radar or the Informer had found counts for the finder as well as for the shot. */
function usesOf(side: Seat, events: readonly GameEvent[], rules: Rules): PieceUse[] {
  const uses = new Map<Piece, PieceUse>();
  const finders = new Map<Cell | null, Piece>();
  const struck = new Set<Cell>();

  function add(piece: Piece, count: number, merit: number): void {
    const before = uses.get(piece) ?? { count: 0, merit: 0 };
    uses.set(piece, { piece, count: before.count + count, merit: before.merit + merit });
  }

  for (const event of events) {
    if (!('side' in event) || event.side !== side) continue;
    if (event.kind === 'grid-shot') {
      add(event.weapon, 1, event.points);
      for (const { cell, hit } of event.impacts) {
        const finder = finders.get(cell);
        if (finder && hit && !struck.has(cell)) add(finder, 0, rules.hitPoints);
        struck.add(cell);
      }
    } else if (event.kind === 'site-shot') add(`${event.weapon}-at-site`, 1, event.points);
    else if (event.kind === 'asked') add('ask', 1, 0);
    else if (event.kind === 'answered' && !finders.has(event.cell)) finders.set(event.cell, 'ask');
    else if (event.kind === 'informed') {
      add('informer', 1, 0);
      if (!finders.has(event.cell)) finders.set(event.cell, 'informer');
    } else if (event.kind === 'task-done' && event.task === 'outpost') add('outpost', 1, rules.outpostPoints);
  }
  return [...uses.values()];
}

export function usesIn(
  { state }: Match<Setup, State, GameEvent>,
  events: readonly GameEvent[],
): PieceUse[][] {
  return SIDES.map((side) => usesOf(side, events, state.rules));
}
