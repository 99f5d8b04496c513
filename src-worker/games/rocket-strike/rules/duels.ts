import type { GameEvent } from './events.ts';
import { leastLadenAt, setDown } from './loads.ts';
import { BLUE, enemyOf, RED } from './range/range.ts';
import type { Rules } from './ruleset.ts';
import { CRATE, sideOf, UNLADEN, type Squad } from './squad.ts';
import {
  addFlag,
  countLoss,
  isGassed,
  loadOf,
  moveSquad,
  placeOf,
  RESTING,
  squadsAt,
  type State,
} from './state.ts';
import { ARSENAL, DUEL_ORDER, NOWHERE, RESPAWNS, type Place } from './terrain.ts';

/** K22. */
export const DUEL_DIE = 10;

/** The next place to be fought over, or NOWHERE. */
export function contestedPlace(state: State): Place {
  for (const place of DUEL_ORDER) {
    if (squadsAt(state, RED, place) > 0 && squadsAt(state, BLUE, place) > 0) return place;
  }
  return NOWHERE;
}

/** The chance that the side whose turn it is will be the one left. */
export function chanceToTake(rules: Rules, attackers: number, defenders: number): number {
  if (attackers === 0) return 0;
  if (defenders === 0) return 1;
  const win = rules.attackerWinsUpTo / DUEL_DIE;
  return (
    win * chanceToTake(rules, attackers, defenders - 1) +
    (1 - win) * chanceToTake(rules, attackers - 1, defenders)
  );
}

export function fightDuel(state: State, roll: number, events?: GameEvent[]): void {
  const place = contestedPlace(state);
  const losingSide = roll <= state.rules.attackerWinsUpTo ? enemyOf(state.side) : state.side;
  const loser = leastLadenAt(state, losingSide, place, UNLADEN);
  events?.push({ kind: 'duel', place, roll, loser });
  sendToRespawn(state, loser, events);
}

/** K23. */
export function gasStragglers(state: State, events?: GameEvent[]): void {
  if (!isGassed(state)) return;
  for (const squad of state.squads[state.side]) {
    if (placeOf(state, squad) !== ARSENAL) continue;
    events?.push({ kind: 'gassed', squad });
    sendToRespawn(state, squad, events);
  }
}

function sendToRespawn(state: State, squad: Squad, events?: GameEvent[]): void {
  if (loadOf(state, squad) === CRATE && state.rules.beatenDrops) setDown(state, squad, events);
  moveSquad(state, squad, RESPAWNS[sideOf(squad)]);
  if (state.rules.beatenRests) addFlag(state, squad, RESTING);
  countLoss(state, sideOf(squad));
}
