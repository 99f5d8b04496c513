import type { GameEvent } from '#worker/games/steam-diesel/rules/events.ts';
import type { Hex } from '#worker/games/steam-diesel/rules/hex.ts';
import type { Piece } from '#worker/games/steam-diesel/rules/pieces.ts';
import { STANDARD_RULES } from '#worker/games/steam-diesel/rules/ruleset.ts';
import { isVehicle } from '#worker/games/steam-diesel/rules/units.ts';

/** What the fighting has left on a hex. It changes no rule. */
export interface Remains {
  /** How badly the ground is scorched, from 0 to 1. */
  readonly scorch: number;
  readonly wreck: Piece | null;
}

const SCORCH_OF_A_SHELL = 1 / 3;

export function isOnFoot({ id }: Pick<Piece, 'id'>): boolean {
  return id !== 'headquarters' && id !== 'turret' && id !== 'block' && !isVehicle(STANDARD_RULES.units[id]);
}

/** All that a game's events so far have left, so undo, a replay and a reload agree. */
export function remainsOf(events: readonly GameEvent[]): Map<Hex, Remains> {
  const remains = new Map<Hex, Remains>();
  const on = (hex: Hex): Remains => remains.get(hex) ?? { scorch: 0, wreck: null };
  for (const event of events) {
    if (event.kind === 'fired' && !isOnFoot(event.piece)) {
      const { scorch, wreck } = on(event.to);
      remains.set(event.to, { scorch: Math.min(1, scorch + SCORCH_OF_A_SHELL), wreck });
    } else if (event.kind === 'destroyed' && !event.aboard) {
      const { piece, hex } = event;
      const { scorch, wreck } = on(hex);
      // A helmet does not take a hulk's place, and a fallen headquarters stays on the map as a piece.
      if (isOnFoot(piece)) remains.set(hex, { scorch, wreck: wreck ?? piece });
      else remains.set(hex, { scorch: 1, wreck: piece.kind === 'headquarters' ? null : piece });
    } else if (event.kind === 'built') remains.delete(event.to);
    else if (event.kind === 'dug') remains.delete(event.hex);
  }
  return remains;
}
