import type { Match } from '#worker/core/match.ts';
import type { PieceUse } from '#worker/protocol/playtest.ts';
import type { GameEvent } from '../rules/events.ts';
import { SEATS } from '../rules/map.ts';
import type { Piece } from '../rules/pieces.ts';
import type { Rules } from '../rules/ruleset.ts';
import { unitNamed } from '../rules/scenario.ts';
import type { Setup } from '../rules/setup.ts';
import type { State } from '../rules/state.ts';
import { UNIT_IDS, type PieceId } from '../rules/units.ts';

export const COUNTED: readonly PieceId[] = [...UNIT_IDS, 'turret'];

/** What some of a piece's health is worth: that share of a unit's points, or as S25 scores a headquarters. */
function worthOf(rules: Rules, piece: Piece, health: number): number {
  const id = unitNamed(piece.id);
  if (id) return (rules.units[id].points * health) / rules.units[id].health;
  return piece.kind === 'headquarters' ? health : 0;
}

/** A piece earns the worth of the damage that it deals or mends, and a site's points for each capture. */
export function usesIn(
  { state }: Match<Setup, State, GameEvent>,
  events: readonly GameEvent[],
): PieceUse[][] {
  const { rules, setup } = state;
  const tallies = SEATS.map(() => COUNTED.map((piece) => ({ piece, count: 0, merit: 0 })));
  function add({ id, seat }: { id: string; seat: number }, field: 'count' | 'merit', amount: number): void {
    const tally = tallies[seat]?.find(({ piece }) => piece === id);
    if (tally) tally[field] += amount;
  }

  for (const { label, seat } of setup.scenario?.placements ?? []) add({ id: label, seat }, 'count', 1);
  let shooter: Piece | undefined;
  for (const event of events) {
    if (event.kind === 'deployed') add(event.piece, 'count', 1);
    else if (event.kind === 'built') add(event.target, 'count', 1);
    else if (event.kind === 'captured') add(event.piece, 'merit', rules.sitePoints);
    else if (event.kind === 'repaired') add(event.piece, 'merit', worthOf(rules, event.target, event.amount));
    else if (event.kind === 'fired') {
      shooter = event.piece;
      add(shooter, 'merit', worthOf(rules, event.target, event.target.health - event.healthLeft));
    } else if (event.kind === 'destroyed' && event.aboard && shooter)
      add(shooter, 'merit', worthOf(rules, event.piece, event.piece.health));
  }
  return tallies.map((uses) => uses.filter(({ count }) => count > 0));
}
