import { hexesWithin, NO_HEX, opposite, type Hex } from '#worker/games/steam-diesel/rules/hex.ts';
import { twinSeat } from '#worker/games/steam-diesel/workshop/edits.ts';
import { ENAMEL } from '../art/colours.ts';
import type { Brush } from '../board/brush.ts';
import { drawTrench } from '../board/forces.ts';
import { outlineOf } from '../board/geometry.ts';
import type { Drafting } from './drafting.svelte.ts';
import { isBrush } from './tools.svelte.ts';

interface FlawMark {
  readonly hex: Hex;
  readonly isWarning: boolean;
}

export function drawFlaws(brush: Brush, marks: readonly FlawMark[]): void {
  for (const { hex, isWarning } of marks) {
    const [plate, ink] = isWarning ? [ENAMEL.flame, ENAMEL.soot] : [ENAMEL.blood, ENAMEL.ivory];
    brush.hex(hex, { colour: isWarning ? ENAMEL.flame : brush.scheme.danger, width: 3 });
    brush.badge('!', brush.beside(brush.at(hex), 0.38, -0.42), plate, ink, 1.4);
  }
}

/** The cursor with what it holds, and a fainter twin where the mirror would repeat it. */
export function drawHand(brush: Brush, { cursor, held, inHand, kit, isDrawing }: Drafting): void {
  if (held !== NO_HEX) brush.hex(held, { colour: brush.scheme.reach, tint: 0.4 });
  if (cursor === NO_HEX) return;
  const radius = isBrush(kit.tool) ? kit.radius : 0;
  const draw = (hex: Hex, isTwin: boolean): void => {
    brush.region(outlineOf(brush.grid, hexesWithin(brush.grid, hex, radius)), {
      colour: brush.scheme.cursor,
    });
    if (!inHand || isDrawing) return;
    const { thing, seat } = inHand;
    brush.faded(0.6, () =>
      thing === 'trench'
        ? drawTrench(brush, brush.at(hex))
        : brush.token(thing, isTwin ? twinSeat(seat) : seat, brush.at(hex)),
    );
  };
  draw(cursor, false);
  if (kit.isMirrored && kit.tool !== 'goal') brush.faded(0.5, () => draw(opposite(brush.grid, cursor), true));
}
