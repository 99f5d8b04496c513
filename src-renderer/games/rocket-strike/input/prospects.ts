import type { Message } from '#worker/core/phrase.ts';
import { squadAction } from '#worker/games/rocket-strike/rules/actions.ts';
import { chanceToTake } from '#worker/games/rocket-strike/rules/duels.ts';
import { readyWeapon, whyNotOrder, whyNotUseRadar } from '#worker/games/rocket-strike/rules/legality.ts';
import { RADAR, requestCount } from '#worker/games/rocket-strike/rules/range/range.ts';
import type { Squad } from '#worker/games/rocket-strike/rules/squad.ts';
import { enemiesAt, isGassed, squadsAt, type State } from '#worker/games/rocket-strike/rules/state.ts';
import { ARSENAL, type Place } from '#worker/games/rocket-strike/rules/terrain.ts';
import { screenWords } from '../words/screen.ts';

/** What a walk would lead to. */
export interface Prospect {
  /** The chance of taking the place, or null if there would be no fight. */
  readonly odds: number | null;
  readonly deadly: boolean;
}

const isDeadly = (view: State, place: Place): boolean => place === ARSENAL && isGassed(view);

/** The chance that the side to move takes the place with `extra` more squads, or null if there is no fight. */
export function oddsAt(view: State, place: Place, extra = 0): number | null {
  const attackers = squadsAt(view, view.side, place) + extra;
  const defenders = enemiesAt(view, view.side, place);
  if (attackers === 0 || defenders === 0) return null;
  return isDeadly(view, place) ? 0 : chanceToTake(view.rules, attackers, defenders);
}

/** Null if the squad cannot walk there now. */
export function prospectOf(view: State, squad: Squad, place: Place): Prospect | null {
  if (whyNotOrder(view, squadAction('walk', squad, place))) return null;
  return { odds: oddsAt(view, place, 1), deadly: isDeadly(view, place) };
}

/** What ending the turn now would waste or lose. */
export function endTurnWarning(view: State): Message | null {
  const { side, range } = view;
  if (isGassed(view) && squadsAt(view, side, ARSENAL) > 0) return { phrase: screenWords.warnGas };
  const weapon = readyWeapon(view);
  if (weapon) return { phrase: screenWords.warnShot, values: { weapon } };
  if (requestCount(range, side) > 0 && squadsAt(view, side, RADAR) === 0)
    return { phrase: screenWords.warnRadarLeft };
  return whyNotUseRadar(view) ? null : { phrase: screenWords.warnRadarIdle };
}
