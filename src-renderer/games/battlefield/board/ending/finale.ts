import type { Seat } from '#worker/core/game.ts';
import { campOf, enemyOf, SIDE_A, SIDES } from '#worker/games/battlefield/rules/field.ts';
import {
  isOnField,
  outcomeOf,
  squadsOf,
  type Cause,
  type State,
} from '#worker/games/battlefield/rules/state.ts';
import type { Point } from '#renderer/play/drawing/points.ts';
import { CELL, centreOf, HEIGHT, standOf, WIDTH } from '../layout.ts';

/** What becomes of the flag over a camp. */
type Fate = 'flies' | 'falls' | 'lowered' | 'white' | 'replaced';
type Device = 'tent' | 'swords' | 'crown' | 'laurels' | 'scales';

/** A pole that stands at the point, with a cloth to the right of it (1) or the left (-1). */
interface Mast extends Point {
  readonly height: number;
  readonly facing: number;
}

interface Standard extends Mast {
  readonly side: Seat;
  readonly device: Device;
}

export interface Finale {
  readonly winner: Seat | null;
  /** By side. */
  readonly fates: readonly Fate[];
  readonly standards: readonly Standard[];
}

/** Where the victor's standard goes up, what it bears, and what the loser's flag does. */
const ENDINGS: Readonly<Record<Cause, readonly [site: 'taken' | 'home' | 'field', Device, Fate]>> = {
  camp: ['taken', 'tent', 'falls'],
  destroyed: ['taken', 'swords', 'falls'],
  abandoned: ['taken', 'tent', 'falls'],
  chief: ['taken', 'crown', 'falls'],
  resigned: ['home', 'laurels', 'white'],
  held: ['home', 'tent', 'lowered'],
  conceded: ['field', 'laurels', 'lowered'],
  'field-points': ['field', 'laurels', 'lowered'],
  race: ['field', 'laurels', 'lowered'],
  kills: ['field', 'swords', 'lowered'],
  draw: ['field', 'scales', 'flies'],
};

export const CLOTH = { width: 160, height: 88 };

const inwardOf = (side: Seat): number => (side === SIDE_A ? 1 : -1);

/** At the camp's upper, outer corner. */
export function campMastOf(side: Seat, height: number): Mast {
  const { x, y } = centreOf(campOf(side));
  return { x: x - inwardOf(side) * 46, y: y - 46, height, facing: inwardOf(side) };
}

/** On the lines between cells, from the middle of the field outward. */
const FIELD_SITES: readonly Point[] = [0, -1, 1, -2, 2].flatMap((across) =>
  [0.5, -0.5, 1.5, -1.5, 2.5].map((down) => ({ x: WIDTH / 2 + across * CELL, y: HEIGHT / 2 + down * CELL })),
);
const HEIGHTS = [2 * CELL, 3 * CELL, CELL];

function squadsBehind(state: State, { x, y, height, facing }: Mast): number {
  const middle = { x: x + (facing * CLOTH.width) / 2, y: y - height + CLOTH.height / 2 };
  return SIDES.flatMap((side) => squadsOf(state, side))
    .filter((squad) => isOnField(state, squad))
    .map((squad) => standOf(state, squad))
    .filter(
      (stand) => Math.abs(stand.x - middle.x) < CLOTH.width * 0.7 && Math.abs(stand.y - middle.y) < CELL / 2,
    ).length;
}

/** The first choice that hides the fewest squads: the last position must stay in view. */
function clearest<Choice extends readonly Mast[]>(state: State, choices: readonly Choice[]): Choice {
  const hidden = choices.map((masts) => masts.reduce((sum, mast) => sum + squadsBehind(state, mast), 0));
  return choices[hidden.indexOf(Math.min(...hidden))];
}

/** How a finished battle looks. Null while it goes on. */
export function finaleOf(state: State): Finale | null {
  const outcome = outcomeOf(state);
  if (!outcome) return null;
  const { winner, cause } = outcome;
  const [site, device, fate] = ENDINGS[cause];
  const sides = winner === null ? SIDES : [winner];
  const choices =
    winner === null || site === 'field'
      ? FIELD_SITES.map(({ x, y }) =>
          sides.map((side) => ({
            x: x - inwardOf(side) * 6,
            y,
            height: HEIGHTS[0],
            facing: -inwardOf(side),
          })),
        )
      : HEIGHTS.map((height) => [campMastOf(site === 'home' ? winner : enemyOf(winner), height)]);
  return {
    winner,
    fates: SIDES.map((side) => (side !== winner ? fate : site === 'home' ? 'replaced' : 'flies')),
    standards: clearest(state, choices).map((mast, index) => ({ ...mast, side: sides[index], device })),
  };
}
