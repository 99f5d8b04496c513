import { deriveSeed, Random } from '#worker/core/random.ts';
import type { AttackEvent } from '#worker/games/battlefield/rules/events.ts';
import type { TroopId } from '#worker/games/battlefield/rules/troops.ts';
import type { Point } from '#renderer/play/drawing/points.ts';
import { centreOf } from '../layout.ts';

interface Missile {
  /** It points along x, with its tip at the origin. */
  readonly flying: string;
  /** What is seen of it in the ground. */
  readonly spent: string;
  readonly thickness: number;
  readonly count: number;
  /** The height of its flight, as a part of the distance. */
  readonly arc: number;
}

const STONE = 'M-3 0a3 3 0 1 1 6 0a3 3 0 1 1-6 0';
const ARROW: Missile = {
  flying: 'M-34 0H0m-7-4l7 4l-7 4M-35-4l5 4l-5 4',
  spent: 'M0 0H-21M-23-3l4 3l-4 3M-19-3l4 3l-4 3',
  thickness: 2.4,
  count: 8,
  arc: 0.45,
};

const MISSILES: Readonly<Partial<Record<TroopId, Missile>>> = {
  slingers: { flying: STONE, spent: 'M-1 0h2', thickness: 5, count: 9, arc: 0.3 },
  javelineers: { flying: 'M-54 0H0l-11-3v6l11-3', spent: 'M0 0H-30', thickness: 3.2, count: 4, arc: 0.3 },
  crossbowmen: {
    flying: 'M-22 0H0l-6-3v6l6-3M-23-3l3 3l-3 3',
    spent: 'M0 0H-13M-15-3l3 3l-3 3',
    thickness: 3,
    count: 6,
    arc: 0.08,
  },
};

export const missileOf = (type: TroopId): Missile => MISSILES[type] ?? ARROW;

/** The first of a volley miss, and stay in the ground. */
export const STAYING = 3;

export interface Landing extends Point {
  /** In degrees, clockwise from the right. */
  readonly angle: number;
}

/** Where each missile of a volley comes down. It follows from the event alone, so a replay shows the same. */
export function landingsOf({ type, from, cell, healthLeft }: AttackEvent): Landing[] {
  const random = new Random(deriveSeed(from * 100 + cell, healthLeft));
  const [start, end] = [centreOf(from), centreOf(cell)];
  const lean = Math.sign(end.x - start.x) * 28;
  return Array.from({ length: missileOf(type).count }, (_, index) => ({
    // Those that stay fall beside the shield, which would hide them.
    x: end.x + (index % 2 === 0 ? -1 : 1) * (index < STAYING ? 30 + random.below(13) : random.below(30)),
    y: end.y + (index < STAYING ? 8 + random.below(36) : random.below(50) - 30),
    angle: 90 - lean + random.below(24) - 12,
  }));
}
