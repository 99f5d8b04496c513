import type { GameEvent } from '#worker/games/steam-diesel/rules/events.ts';
import { NO_HEX, type Hex } from '#worker/games/steam-diesel/rules/hex.ts';
import type { State } from '#worker/games/steam-diesel/rules/state.ts';
import { ENAMEL, RESOURCE_COLOURS } from '../art/colours.ts';
import type { Brush } from './brush.ts';
import { drawPiece } from './forces.ts';
import { between, type Point } from './geometry.ts';

/** An event being shown, and for how many milliseconds at normal speed it has been shown. */
export interface Scene {
  readonly event: GameEvent;
  readonly age: number;
}

const STEP_MILLISECONDS = 55;
const START_MILLISECONDS = 70;
export const FLIGHT_MILLISECONDS = 200;
const BURST_MILLISECONDS = 600;
const FLOAT_MILLISECONDS = 1100;
const SPARKS = 10;

/** The hexes that a piece glides along, if the event moves one. */
function trackOf(event: GameEvent): readonly Hex[] {
  if (event.kind === 'moved') return event.path;
  return event.kind === 'boarded' || event.kind === 'unloaded' ? [event.from, event.to] : [];
}

export function glideMilliseconds(event: GameEvent): number {
  return START_MILLISECONDS + STEP_MILLISECONDS * (trackOf(event).length - 1);
}

/** The hex whose piece is still on its way there, or NO_HEX. */
export function awaitedHex(scenes: readonly Scene[]): Hex {
  const gliding = scenes.findLast(
    ({ event, age }) =>
      (event.kind === 'moved' || event.kind === 'unloaded') && age < glideMilliseconds(event),
  );
  return (gliding && trackOf(gliding.event).at(-1)) ?? NO_HEX;
}

function along(brush: Brush, track: readonly Hex[], share: number): Point {
  const steps = (track.length - 1) * share * share * (3 - 2 * share);
  const step = Math.min(track.length - 2, Math.floor(steps));
  return between(brush.at(track[step]), brush.at(track[step + 1]), steps - step);
}

/** Calls `draw` with the share of `length` gone by, fading it out, from `age` 0 until the time is up. */
function during(brush: Brush, age: number, length: number, draw: (share: number) => void): void {
  const share = age / length;
  if (share >= 0 && share < 1) brush.faded(1 - share * share, () => draw(share));
}

function burst(brush: Brush, hex: Hex, age: number, colour: string, radius: number): void {
  during(brush, age, BURST_MILLISECONDS, (share) => {
    const spread = radius * Math.sqrt(share);
    brush.faded(0.5 * (1 - share), () => brush.disc(brush.at(hex), brush.size * spread, colour));
    for (let spark = 0; spark < SPARKS; spark++) {
      const [angle, reach] = [(2 * Math.PI * spark) / SPARKS + hex, spread * (spark % 2 ? 1.25 : 0.9)];
      const point = brush.beside(brush.at(hex), reach * Math.cos(angle), reach * Math.sin(angle));
      brush.disc(point, brush.size * 0.08 * (1 - share), colour);
    }
  });
}

function float(brush: Brush, hex: Hex, age: number, text: string, colour: string): void {
  during(brush, age, FLOAT_MILLISECONDS, (share) =>
    brush.badge(text, brush.beside(brush.at(hex), 0, -0.5 - share * 0.8), colour, ENAMEL.soot, 1.6),
  );
}

/** Steam leaves white puffs behind it, and diesel black ones. */
function exhaust(brush: Brush, event: GameEvent & { kind: 'moved' }, age: number): void {
  if (!event.resource) return;
  const colour = event.resource === 'water' ? ENAMEL.ivory : ENAMEL.soot;
  event.path.slice(0, -1).forEach((hex, step) => {
    during(brush, age - START_MILLISECONDS - step * STEP_MILLISECONDS, BURST_MILLISECONDS, (share) =>
      brush.faded(0.5, () =>
        brush.disc(brush.beside(brush.at(hex), 0, -share * 0.4), brush.size * (0.12 + share * 0.2), colour),
      ),
    );
  });
  float(brush, event.path[0], age, `−${event.cost}`, RESOURCE_COLOURS[event.resource]);
}

export function drawScene(brush: Brush, state: State, { event, age }: Scene): void {
  switch (event.kind) {
    case 'moved':
    case 'boarded':
    case 'unloaded': {
      if (event.kind === 'moved') exhaust(brush, event, age);
      const share = age / glideMilliseconds(event);
      if (share < 1) drawPiece(brush, state, event.piece, along(brush, trackOf(event), share));
      return;
    }
    case 'fired': {
      const share = age / FLIGHT_MILLISECONDS;
      if (share < 1) {
        drawPiece(brush, state, event.target, brush.at(event.to));
        const tracer = [Math.max(0, share - 0.3), share].map((part) =>
          between(brush.at(event.from), brush.at(event.to), part),
        );
        brush.line(tracer, ENAMEL.harm, brush.size / 6);
        brush.line(tracer, ENAMEL.brassLight, brush.size / 12);
      }
      burst(brush, event.to, age - FLIGHT_MILLISECONDS, ENAMEL.brassLight, 0.6);
      return float(brush, event.to, age - FLIGHT_MILLISECONDS, `−${event.damage}`, ENAMEL.harm);
    }
    case 'destroyed':
      during(brush, age, BURST_MILLISECONDS, () =>
        brush.token(event.piece.id, event.piece.seat, brush.at(event.hex), 1, true),
      );
      return burst(brush, event.hex, age, ENAMEL.flame, event.piece.kind === 'headquarters' ? 3 : 1.2);
    case 'captured':
      return burst(brush, event.hex, age, RESOURCE_COLOURS[event.resource], 1.1);
    case 'repaired':
      return float(brush, event.to, age, `+${event.amount}`, ENAMEL.cure);
    case 'built':
    case 'cleared':
      return burst(brush, event.to, age, ENAMEL.stone, 0.7);
    case 'dug':
    case 'deployed':
      return burst(brush, event.hex, age, ENAMEL.brass, 0.7);
  }
}
