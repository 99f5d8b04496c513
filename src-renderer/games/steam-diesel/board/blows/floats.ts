import type { GameEvent } from '#worker/games/steam-diesel/rules/events.ts';
import type { Hex } from '#worker/games/steam-diesel/rules/hex.ts';
import { ENAMEL, RESOURCE_COLOURS } from '#renderer/games/steam-diesel/art/colours.ts';
import type { Point } from '#renderer/play/drawing/points.ts';
import type { Brush } from '../brush.ts';
import type { Scene } from './animation.ts';
import { FLIGHT_MILLISECONDS } from './blows.ts';
import { shiftClear } from './numbers.ts';

const FLOAT_MILLISECONDS = 1100;
const SCALE = 1.55;
/** The shares of its time in which a number grows, and fades. */
const GROWING = 0.1;
const FADING = 0.25;

const shifts = new WeakMap<GameEvent, Point>();

function floatOf(event: GameEvent): { hex: Hex; text: string; colour: string; delay: number } | null {
  if (event.kind === 'fired')
    return { hex: event.to, text: `−${event.damage}`, colour: ENAMEL.harm, delay: FLIGHT_MILLISECONDS };
  if (event.kind === 'repaired')
    return { hex: event.to, text: `+${event.amount}`, colour: ENAMEL.cure, delay: 0 };
  if (event.kind !== 'moved' || !event.resource) return null;
  return { hex: event.path[0], text: `−${event.cost}`, colour: RESOURCE_COLOURS[event.resource], delay: 0 };
}

/** Damage, repairs and costs. Call it last: each keeps clear of every number that `brush` has drawn. */
export function drawFloats(brush: Brush, scenes: readonly Scene[]): void {
  for (const { event, age } of scenes) {
    const float = floatOf(event);
    const share = float ? (age - float.delay) / FLOAT_MILLISECONDS : -1;
    if (!float || share < 0 || share >= 1) continue;
    const { x, y } = brush.beside(brush.at(float.hex), 0, -0.72);
    const shift = shiftClear(
      brush.badgeBox(float.text, { x, y }, SCALE),
      brush.badges,
      shifts.get(event) ?? null,
    );
    if (!shift) continue;
    shifts.set(event, shift);
    const scale = SCALE * Math.min(1, 0.6 + (0.4 * share) / GROWING);
    brush.faded(Math.min(1, (1 - share) / FADING), () =>
      brush.badge(float.text, { x: x + shift.x, y: y + shift.y }, float.colour, ENAMEL.soot, scale),
    );
  }
}
