import type { Seat } from '#worker/core/game.ts';
import type { GameEvent } from '#worker/games/steam-diesel/rules/events.ts';
import { NO_HEX, type Hex } from '#worker/games/steam-diesel/rules/hex.ts';
import { enemyOf, NEUTRAL, SEATS } from '#worker/games/steam-diesel/rules/map.ts';
import { objectiveOf } from '#worker/games/steam-diesel/rules/objective.ts';
import { headquartersOf, type State } from '#worker/games/steam-diesel/rules/state.ts';

export interface Flag {
  readonly hex: Hex;
  /** NEUTRAL for a white one. */
  readonly seat: Seat;
}

/** What the board shows once the game is over. Each hex may be NO_HEX. */
export interface Finale {
  /** Where the camera goes. */
  readonly focus: Hex;
  /** A headquarters or the last wreck. */
  readonly fire: Hex;
  /** Where the winner's flares go up. */
  readonly flares: Hex;
  /** In the order of their raising. */
  readonly flags: readonly Flag[];
}

function partsOf(state: State, winner: Seat, lastEvents: readonly GameEvent[]): Partial<Finale> {
  const own = { hex: headquartersOf(state, winner), seat: winner };
  const white = { hex: headquartersOf(state, enemyOf(winner)), seat: NEUTRAL };
  const objective = objectiveOf(state);
  const shot = lastEvents.findLast((event) => event.kind === 'fired');
  if (state.cause === 'resignation') return { flags: [white, own] };
  if (state.cause === 'headquarters') return { fire: white.hex, flags: [own] };
  // The army, the quarry or the courier fell to this shot.
  if (shot) return { fire: shot.to, flags: [own, ...(state.cause === 'army' ? [white] : [])] };
  if (state.cause === 'objective' && objective?.kind === 'deliver')
    return { flares: objective.hex, flags: [{ hex: objective.hex, seat: winner }, own] };
  if (state.cause === 'turn-limit') return { flares: own.hex, flags: flagsOver(state, winner) };
  if (state.cause === 'objective' && objective?.kind === 'sites') {
    const last = lastEvents.findLast((event) => event.kind === 'captured')?.hex ?? own.hex;
    return { focus: last, flares: last, flags: flagsOver(state, winner) };
  }
  return { flares: own.hex, flags: [own] };
}

/** A side's headquarters and sites. */
function flagsOver(state: State, seat: Seat): Flag[] {
  const sites = state.map.sites.filter((_, site) => state.siteOwners[site] === seat);
  return [headquartersOf(state, seat), ...sites.map(({ hex }) => hex)].map((hex) => ({ hex, seat }));
}

/** Null while the game goes on. `lastEvents` are those of its last action. */
export function finaleOf(state: State, lastEvents: readonly GameEvent[]): Finale | null {
  if (state.phase !== 'over') return null;
  const { winner } = state;
  const parts =
    winner === null
      ? { flags: SEATS.flatMap((seat) => flagsOver(state, seat)) }
      : partsOf(state, winner, lastEvents);
  const { fire = NO_HEX, flares = NO_HEX } = parts;
  // A side that resigns while the armies are being placed may have no headquarters yet.
  const flags = (parts.flags ?? []).filter(({ hex }) => hex !== NO_HEX);
  const chief = fire === NO_HEX ? (flags.at(0)?.hex ?? NO_HEX) : fire;
  return { focus: parts.focus ?? (winner === null ? NO_HEX : chief), fire, flares, flags };
}
