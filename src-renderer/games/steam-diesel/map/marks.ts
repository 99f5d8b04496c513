import type { GameEvent } from '../../../../src-worker/rules/steam-diesel/events.ts';
import type { Target } from '../../../../src-worker/rules/steam-diesel/fire.ts';
import type { Hex } from '../../../../src-worker/rules/steam-diesel/hex.ts';
import type { Forecast } from '../../../../src-worker/rules/steam-diesel/orders/forecast.ts';
import { ENAMEL, RESOURCE_COLOURS } from '../art/colours.ts';
import type { Brush } from './brush.ts';
import { between, hexesIn } from './geometry.ts';

const ROAD_DASHES = [5, 7];
const THREAT_NUMBERS_FROM = 26;

export function drawShot(brush: Brush, from: Hex, to: Hex, colour: string): void {
  const [start, end] = [brush.at(from), brush.at(to)];
  const clearance = (0.5 * brush.size) / Math.hypot(end.x - start.x, end.y - start.y);
  brush.arrow([between(start, end, clearance), end], colour, [0, brush.size / 6]);
}

/** A target wears the damage that it would take. A screened one is greyed. */
export function drawTarget(
  brush: Brush,
  { hex, damage, destroys, screenedBy }: Omit<Target, 'action'>,
): void {
  const isClear = screenedBy.length === 0;

  const top = brush.beside(brush.at(hex), 0, -0.55);
  if (!isClear) brush.badge('×', top, ENAMEL.neutral, ENAMEL.soot, 1.2);
  else if (destroys) brush.badge(`−${damage}`, top, '#c81e10', ENAMEL.ivory, 1.3);
  else brush.badge(`−${damage}`, top, ENAMEL.ivory, '#a81608', 1.3);
}

/** Crosses out the pieces that prevent a shot. */
export function drawScreen(brush: Brush, from: Hex, { hex, screenedBy }: Target): void {
  drawShot(brush, from, hex, ENAMEL.neutral);
  for (const screen of screenedBy) {
    for (const [colour, width] of [[ENAMEL.soot, 7] as const, [ENAMEL.harm, 4] as const]) {
      for (const lean of [-0.28, 0.28]) {
        const middle = brush.at(screen);
        brush.line([brush.beside(middle, lean, -0.28), brush.beside(middle, -lean, 0.28)], colour, width);
      }
    }
  }
}

/** What some events would do: a preview, or a hint. */
export function drawPlan(brush: Brush, events: readonly GameEvent[], colour: string): void {
  for (const event of events) {
    if (event.kind === 'moved') {
      const points = event.path.map((hex) => brush.at(hex));
      const end = points[points.length - 1];
      brush.faded(0.6, () => brush.token(event.piece.id, event.piece.seat, end));
      brush.arrow(points, colour);
      if (event.resource) {
        brush.badge(
          String(event.cost),
          brush.beside(end, 0, 0.55),
          RESOURCE_COLOURS[event.resource],
          ENAMEL.soot,
          1.3,
        );
      }
    } else if (event.kind === 'fired') {
      drawShot(brush, event.from, event.to, colour);
      drawTarget(brush, {
        hex: event.to,
        damage: event.damage,
        destroys: event.healthLeft === 0,
        screenedBy: [],
      });
    } else if (event.kind === 'deployed') {
      brush.faded(0.75, () => brush.token(event.piece.id, event.piece.seat, brush.at(event.hex)));
      brush.hex(event.hex, { colour });
    } else if ('to' in event) {
      if (event.kind === 'built')
        brush.faded(0.6, () => brush.token(event.target.id, event.target.seat, brush.at(event.to)));
      brush.arrow([brush.at(event.from), brush.at(event.to)], colour);
    } else if (event.kind === 'captured' || event.kind === 'dug') brush.hex(event.hex, { colour, width: 4 });
  }
}

/** A standing order's road, with the turns that it will take at its end. */
export function drawRoad(brush: Brush, { order, road, turns, status }: Forecast, isBold: boolean): void {
  const colour = status === 'going' ? brush.scheme.reach : brush.scheme.danger;
  const points = road.map((hex) => brush.at(hex));
  if (order.kind === 'hold') return brush.hex(order.goal, { colour, tint: 0.25, width: 1 });
  if (isBold) brush.arrow(points, colour, ROAD_DASHES);
  else brush.faded(0.55, () => brush.line(points, colour, 1.5, ROAD_DASHES));
  if (!brush.shows(brush.at(order.goal))) return;
  brush.hex(order.goal, { colour, width: isBold ? 2 : 1 });
  if (isBold && turns < Infinity) {
    brush.badge(
      String(turns),
      brush.beside(brush.at(order.goal), 0.3, -0.4),
      ENAMEL.brassLight,
      ENAMEL.soot,
      1.2,
    );
  }
}

export function drawThreatNumbers(brush: Brush, threats: Uint16Array): void {
  if (brush.transform.k < THREAT_NUMBERS_FROM) return;
  for (const hex of hexesIn(brush.grid, brush.visible, 1)) {
    if (threats[hex] > 0)
      brush.text(String(threats[hex]), brush.at(hex), brush.size * 0.32, brush.scheme.cursor);
  }
}
