import type { Mission, Story } from '#worker/campaign/missions.ts';
import { costOf } from '../rules/army.ts';
import { killsOf } from '../rules/ending.ts';
import { enemyOf } from '../rules/field.ts';
import { STANDARD_RULESET } from '../rules/ruleset.ts';
import { outcomeOf, type State } from '../rules/state.ts';
import { FIRST_SILVER, firstWarband, spentOnCarts, storesWorth, versionOf, type Warband } from './warband.ts';

const armyAndPurse = ({ squads, silver }: Warband): number => costOf(STANDARD_RULESET, squads) + silver;

/**
 * The silver that the villages add once a battle has turned `before` into `after`. After a defeat they replace
 * the men lost. They give more only if it was fought out, and then count the baggage, where silver could be hidden.
 */
export function levyAfter(before: Warband, after: Warband, mission: Mission, state: State): number {
  const shortfall = Math.max(0, mission.extra.levy - armyAndPurse(after));
  const outcome = outcomeOf(state);
  if (outcome?.winner === mission.seat) return shortfall;
  const losses = Math.min(
    shortfall,
    costOf(STANDARD_RULESET, before.squads) - costOf(STANDARD_RULESET, after.squads),
  );
  const foughtOut = outcome?.cause !== 'resigned' && killsOf(state, enemyOf(mission.seat)) > 0;
  return foughtOut ? Math.max(losses, shortfall - storesWorth(after) - spentOnCarts(after)) : losses;
}

/**
 * What a ruined warband may be traded for: the first squads, and silver up to the least that anyone brings to
 * `mission`. Null unless that is more than it has. Nothing is kept, so trading again gains nothing.
 */
export function freshStart({ missions }: Story, warband: Warband, mission: Mission): Warband | null {
  const levies = missions
    .filter(({ next }) => next.includes(mission.id))
    .map((earlier) => earlier.extra.levy);
  const { squads } = firstWarband(0);
  const fresh = firstWarband(
    levies.length > 0 ? Math.min(...levies) - costOf(STANDARD_RULESET, squads) : FIRST_SILVER.hard,
  );
  return armyAndPurse(warband) + storesWorth(warband) < armyAndPurse(fresh)
    ? { ...fresh, rules: versionOf(warband) }
    : null;
}
