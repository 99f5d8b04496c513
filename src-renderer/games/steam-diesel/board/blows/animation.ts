import type { GameEvent } from '#worker/games/steam-diesel/rules/events.ts';
import { NO_HEX, type Hex } from '#worker/games/steam-diesel/rules/hex.ts';
import type { State } from '#worker/games/steam-diesel/rules/state.ts';
import { ENAMEL, RESOURCE_COLOURS } from '#renderer/games/steam-diesel/art/colours.ts';
import { between, type Point } from '#renderer/play/drawing/points.ts';
import type { Brush } from '../brush.ts';
import { drawMovingPiece } from '../forces.ts';
import { drawBlow, drawDestruction, joltsOf } from './blows.ts';
import { burst, during } from './fire.ts';

/** An event being shown, and for how many milliseconds at normal speed it has been shown. */
export interface Scene {
  readonly event: GameEvent;
  readonly age: number;
}

const STEP_MILLISECONDS = 55;
const START_MILLISECONDS = 70;
const EXHAUST_MILLISECONDS = 600;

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

/** Where the tokens are that shots have thrown off their hexes' centres. */
export function joltedTokens(brush: Brush, scenes: readonly Scene[]): Map<Hex, Point> {
  return new Map(
    scenes.flatMap(({ event, age }) => (event.kind === 'fired' ? joltsOf(brush, event, age) : [])),
  );
}

function along(brush: Brush, track: readonly Hex[], share: number): Point {
  const steps = (track.length - 1) * share * share * (3 - 2 * share);
  const step = Math.min(track.length - 2, Math.floor(steps));
  return between(brush.at(track[step]), brush.at(track[step + 1]), steps - step);
}

/** Steam leaves white puffs behind it, and diesel black ones. */
function exhaust(brush: Brush, event: GameEvent & { kind: 'moved' }, age: number): void {
  if (!event.resource) return;
  const colour = event.resource === 'water' ? ENAMEL.ivory : ENAMEL.soot;
  event.path.slice(0, -1).forEach((hex, step) => {
    during(brush, age - START_MILLISECONDS - step * STEP_MILLISECONDS, EXHAUST_MILLISECONDS, (share) =>
      brush.faded(0.5, () =>
        brush.disc(brush.beside(brush.at(hex), 0, -share * 0.4), brush.size * (0.12 + share * 0.2), colour),
      ),
    );
  });
}

export function drawScene(brush: Brush, state: State, { event, age }: Scene): void {
  switch (event.kind) {
    case 'moved':
    case 'boarded':
    case 'unloaded': {
      if (event.kind === 'moved') exhaust(brush, event, age);
      const share = age / glideMilliseconds(event);
      if (share < 1) drawMovingPiece(brush, state, event.piece, along(brush, trackOf(event), share));
      return;
    }
    case 'fired':
      return drawBlow(brush, event, age);
    case 'destroyed':
      return drawDestruction(brush, event, age);
    case 'captured':
      return burst(brush, brush.at(event.hex), age, RESOURCE_COLOURS[event.resource], 1.1);
    case 'built':
    case 'cleared':
      return burst(brush, brush.at(event.to), age, ENAMEL.stone, 0.7);
    case 'dug':
    case 'deployed':
      return burst(brush, brush.at(event.hex), age, ENAMEL.brass, 0.7);
  }
}
