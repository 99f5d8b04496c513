import type { Match } from '#worker/core/match.ts';
import type { PieceUse } from '#worker/protocol/playtest.ts';
import { costOf } from '../rules/army.ts';
import { isAttack, type BattleEvent } from '../rules/events.ts';
import type { Setup } from '../rules/setup.ts';
import { sideOf, type State } from '../rules/state.ts';
import { TROOP_IDS } from '../rules/troops.ts';

/** What each type cost a side, and the cost of the men that it killed. Above one for one, it paid for itself. */
export function usesIn(
  { opening }: Match<Setup, State, BattleEvent>,
  events: readonly BattleEvent[],
): PieceUse[][] {
  const { ruleset, armies } = opening.setup;
  const attacks = events.filter(isAttack);
  return armies.map((army, side) =>
    TROOP_IDS.map((piece) => {
      const victims = attacks
        .filter(({ squad, type }) => type === piece && sideOf(squad) === side)
        .map(({ target, killed }) => ({ type: target.type, men: killed }));
      const squads = army.filter(({ type }) => type === piece);
      return { piece, count: costOf(ruleset, squads), merit: costOf(ruleset, victims) };
    }).filter(({ count }) => count > 0),
  );
}
