import type { Seat } from '#worker/core/game.ts';
import type { GameEvent } from '#worker/games/steam-diesel/rules/events.ts';
import type { Target } from '#worker/games/steam-diesel/rules/fire.ts';
import { centreOf, type Grid, type Hex } from '#worker/games/steam-diesel/rules/hex.ts';
import { isInPart, type GameMap } from '#worker/games/steam-diesel/rules/map.ts';
import type { Outlook } from '#worker/games/steam-diesel/standing-orders/outlook.ts';
import type { Quote } from '#worker/games/steam-diesel/standing-orders/quote.ts';
import { leastBy } from '#worker/games/steam-diesel/standing-orders/road.ts';
import { ENAMEL, RESOURCE_COLOURS } from '../art/colours.ts';
import type { Brush } from './brush.ts';
import { hexesIn, outlineOf } from './geometry.ts';

const MOST_ARROWS = 4;
const ROAD_DASHES = [5, 7];
const GOAL_RADIUS = 0.18;
const GUARD_RADIUS = 0.56;
const THREAT_NUMBERS_FROM = 26;

export function drawShot(brush: Brush, from: Hex, to: Hex, colour: string): void {
  brush.arrow([brush.at(from), brush.at(to)], colour, [0, brush.size / 6]);
}

/** A target wears the damage that it would take. A screened one is greyed. */
export function drawTarget(
  brush: Brush,
  { hex, damage, destroys, screenedBy }: Omit<Target, 'action'>,
): void {
  const isClear = screenedBy.length === 0;

  const top = brush.beside(brush.at(hex), 0, -0.55);
  if (!isClear) brush.badge('×', top, ENAMEL.neutral, ENAMEL.soot, 1.2);
  else if (destroys) brush.badge(`−${damage}`, top, ENAMEL.blood, ENAMEL.ivory, 1.3);
  else brush.badge(`−${damage}`, top, ENAMEL.ivory, ENAMEL.blood, 1.3);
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
function drawRoad(brush: Brush, { order, road: planned, status }: Outlook, quotes?: readonly Quote[]): void {
  const quote = quotes?.find((one) => one.order === order);
  const isDone = quote?.outcome === 'done';
  const road = isDone ? quote.road : planned;
  if (road.length < 2) return;
  const colour = status === 'going' && (isDone || !quote) ? brush.scheme.reach : brush.scheme.danger;
  brush.arrow(
    road.map((hex) => brush.at(hex)),
    colour,
    ROAD_DASHES,
  );
  brush.hex(order.goal, { colour });
  if (!isDone) return;
  brush.badge(
    String(quote.turns),
    brush.beside(brush.at(order.goal), 0.3, -0.4),
    ENAMEL.brassLight,
    ENAMEL.soot,
    1.2,
  );
}

/** The roads of the orders in hand. Of a large group only the last to arrive stands out, or none could be read. */
export function drawRoads(
  brush: Brush,
  grid: Grid,
  outlooks: readonly Outlook[],
  quotes?: readonly Quote[],
): void {
  if (outlooks.length <= MOST_ARROWS) return outlooks.forEach((outlook) => drawRoad(brush, outlook, quotes));
  brush.region(networkOf(grid, outlooks), { colour: brush.scheme.reach, width: 1 });
  const lateness = ({ order }: Outlook): number => {
    const quote = quotes?.find((one) => one.order === order);
    return quote && quote.outcome !== 'done' ? Infinity : (quote?.turns ?? 0);
  };
  drawRoad(brush, leastBy(outlooks, (outlook) => -lateness(outlook)) ?? outlooks[0], quotes);
}

/** All the orders' roads as one shape, with a ring at each goal. A stretch that several share is drawn once. */
export function networkOf(grid: Grid, outlooks: readonly Outlook[]): Path2D {
  const network = new Path2D();
  const drawn = new Set<number>();
  for (const { road, order } of outlooks) {
    road.forEach((hex, step) => {
      const { x, y } = centreOf(grid, hex);
      const stretch = road[step - 1] * grid.size + hex;
      if (step === 0 || drawn.has(stretch)) network.moveTo(x, y);
      else network.lineTo(x, y);
      drawn.add(stretch);
    });
    const { x, y } = centreOf(grid, order.goal);
    const radius = order.kind === 'hold' ? GUARD_RADIUS : GOAL_RADIUS;
    network.moveTo(x + radius, y);
    network.arc(x, y, radius, 0, 2 * Math.PI);
  }
  return network;
}

/** S4. */
export function outlineOfPart(map: GameMap, seat: Seat): Path2D {
  return outlineOf(
    map.grid,
    [...map.contaminated.keys()].filter((hex) => isInPart(map, seat, hex)),
  );
}

/** A brass star, for what a mission is about. */
export function drawStar(brush: Brush, hex: Hex): void {
  const centre = brush.beside(brush.at(hex), -0.42, -0.42);
  const rays = Array.from({ length: 11 }, (_, corner) => {
    const [angle, reach] = [(corner * Math.PI) / 5, corner % 2 ? 0.09 : 0.22];
    return brush.beside(centre, reach * Math.sin(angle), -reach * Math.cos(angle));
  });
  brush.line(rays, ENAMEL.soot, brush.size / 7);
  brush.polygon(rays, ENAMEL.brassLight);
}

export function drawThreatNumbers(brush: Brush, threats: Uint16Array): void {
  if (brush.transform.k < THREAT_NUMBERS_FROM) return;
  for (const hex of hexesIn(brush.grid, brush.visible, 1)) {
    if (threats[hex] > 0)
      brush.text(String(threats[hex]), brush.at(hex), brush.size * 0.32, brush.scheme.cursor);
  }
}
