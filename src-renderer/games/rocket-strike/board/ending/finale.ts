import type { Seat } from '#worker/core/game.ts';
import { outcome } from '#worker/games/rocket-strike/rules/ending.ts';
import { ALL_CELLS } from '#worker/games/rocket-strike/rules/range/grid.ts';
import { DISTINCT_SIZES } from '#worker/games/rocket-strike/rules/range/layout.ts';
import { isOccupied, SIDES } from '#worker/games/rocket-strike/rules/range/range.ts';
import { hiddenOfSize, type State } from '#worker/games/rocket-strike/rules/state.ts';
import { RESPAWNS, type Place } from '#worker/games/rocket-strike/rules/terrain.ts';

export interface Colours {
  readonly side: Seat;
  readonly place: Place;
  /** A claim is a small flag on a place that a mission was fought for. */
  readonly kind: 'victory' | 'draw' | 'lowered' | 'white' | 'claim';
}

function placesWon({ setup: { goal } }: State): readonly Place[] {
  if (goal?.kind === 'hold') return [goal.place];
  return goal?.kind === 'disable' ? goal.sites : [];
}

/** The flags that fly over a finished match. There are none before. */
export function coloursOf(view: State): Colours[] {
  const result = outcome(view);
  if (!result) return [];
  const { winner, cause } = result;
  function kindOf(side: Seat): Colours['kind'] {
    if (winner === null) return 'draw';
    if (side === winner) return 'victory';
    return cause === 'resignation' ? 'white' : 'lowered';
  }
  const camps = SIDES.map((side): Colours => ({ side, place: RESPAWNS[side], kind: kindOf(side) }));
  if (winner === null || cause !== 'goal') return camps;
  return [...camps, ...placesWon(view).map((place): Colours => ({ side: winner, place, kind: 'claim' }))];
}

/**
 * Whether the match is over and the view holds all of the owner's objects. A view of a line that only might be
 * played does not, and the cells that it knows would be drawn as objects of the wrong size.
 */
export function isLaidOpen(view: State, owner: Seat): boolean {
  const hidden = DISTINCT_SIZES.reduce((cells, size) => cells + size * hiddenOfSize(view, owner, size), 0);
  return (
    view.phase === 'over' && ALL_CELLS.filter((cell) => isOccupied(view.range, owner, cell)).length === hidden
  );
}
