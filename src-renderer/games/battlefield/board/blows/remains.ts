import type { Seat } from '#worker/core/game.ts';
import { isAttack, type AttackEvent, type BattleEvent } from '#worker/games/battlefield/rules/events.ts';
import { CELLS } from '#worker/games/battlefield/rules/field.ts';
import { sideOf } from '#worker/games/battlefield/rules/state.ts';
import type { TroopId } from '#worker/games/battlefield/rules/troops.ts';
import type { Point } from '#renderer/play/drawing/points.ts';
import { centreOf } from '../layout.ts';
import { landingsOf, STAYING, type Landing } from './missiles.ts';

interface Remains {
  /** Those of each destroyed squad. */
  readonly arms: readonly (Point & { readonly side: Seat; readonly type: TroopId })[];
  readonly missiles: readonly (Landing & { readonly type: TroopId })[];
}

/** The middle of a cell is left to its marks and numbers. */
const CORNERS = [
  [-20, 29],
  [20, -27],
  [22, 30],
  [-21, -26],
];
const VOLLEYS_A_CELL = 2;

const byCell = (blows: AttackEvent[]): AttackEvent[][] =>
  CELLS.map((cell) => blows.filter((blow) => blow.cell === cell));

/** What these events have left lying. A cell keeps only the latest, so that a long fight does not bury it. */
export function remainsOf(events: readonly BattleEvent[]): Remains {
  const blows = events.filter(isAttack);
  const arms = byCell(blows.filter(({ healthLeft }) => healthLeft === 0)).flatMap((deaths) =>
    deaths
      .map(({ cell, target }, index) => {
        const { x, y } = centreOf(cell);
        const [across, down] = CORNERS[index % CORNERS.length];
        return { x: x + across, y: y + down, side: sideOf(target.squad), type: target.type };
      })
      .slice(-CORNERS.length),
  );
  const missiles = byCell(blows.filter(({ kind }) => kind === 'shot'))
    .flatMap((volleys) => volleys.slice(-VOLLEYS_A_CELL))
    .flatMap((volley) =>
      landingsOf(volley)
        .slice(0, STAYING)
        .map((landing) => ({ ...landing, type: volley.type })),
    );
  return { arms, missiles };
}
