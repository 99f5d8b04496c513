import type { Mission, Story } from '#worker/campaign/missions.ts';
import { costOf } from '../rules/army.ts';
import { killsOf } from '../rules/ending.ts';
import { enemyOf } from '../rules/field.ts';
import type { BattleRuleset } from '../rules/ruleset.ts';
import { outcomeOf, type State } from '../rules/state.ts';
import { TROOP_IDS } from '../rules/troops.ts';
import { firstCompany } from './muster.ts';
import { withNewSquad, withoutSquads } from './roll.ts';
import { raise, ransom, rulesetOf, spentOnCarts, storesWorth, versionOf, type Warband } from './warband.ts';

const armyAndPurse = (ruleset: BattleRuleset, { squads, silver }: Warband): number =>
  costOf(ruleset, squads) + silver;

/**
 * The silver that the villages add once a battle has turned `before` into `after`. After a defeat they replace
 * the men lost. They give more only if it was fought out, and then count the baggage, where silver could be hidden.
 */
export function levyAfter(before: Warband, after: Warband, mission: Mission, state: State): number {
  const ruleset = rulesetOf(before, mission);
  const shortfall = Math.max(0, mission.extra.levy - armyAndPurse(ruleset, after));
  const outcome = outcomeOf(state);
  if (outcome?.winner === mission.seat) return shortfall;
  const losses = Math.min(shortfall, costOf(ruleset, before.squads) - costOf(ruleset, after.squads));
  const foughtOut = outcome?.cause !== 'resigned' && killsOf(state, enemyOf(mission.seat)) > 0;
  return foughtOut ? Math.max(losses, shortfall - storesWorth(ruleset, after) - spentOnCarts(after)) : losses;
}

/**
 * The company that the campaign began with, and silver up to the least that anyone brings to `mission`. It has
 * the silver of a hard start at the least, since a designer's levy may be less than the first army costs.
 */
export function leastCompany({ missions }: Story, mission: Mission, ruleset: BattleRuleset): Warband {
  const first = firstCompany('hard', missions[0]);
  const levies = missions.filter(({ next }) => next.includes(mission.id)).map(({ extra }) => extra.levy);
  const due = levies.length > 0 ? Math.min(...levies) - costOf(ruleset, first.squads) : 0;
  return { ...first, silver: Math.max(first.silver, due) };
}

/** No squads, and not the silver for one man, however rich the baggage. */
function isStranded(ruleset: BattleRuleset, warband: Warband): boolean {
  const paid = ransom(ruleset, warband);
  return !paid.spoils && TROOP_IDS.every((type) => raise(ruleset, paid, type).squads.length === 0);
}

/**
 * What a ruined warband may be traded for. Null unless that is more than it has, or it cannot march otherwise.
 * Nothing is kept but the roll of former squads, so trading again gains nothing.
 */
export function freshStart(story: Story, warband: Warband, mission: Mission): Warband | null {
  const ruleset = rulesetOf(warband, mission);
  const fresh = leastCompany(story, mission, ruleset);
  const isPoorer =
    armyAndPurse(ruleset, warband) + storesWorth(ruleset, warband) < armyAndPurse(ruleset, fresh);
  if (!isPoorer && !isStranded(ruleset, warband)) return null;
  const { squads, fallen, unlisted } = withoutSquads(warband, warband.squads);
  return fresh.squads.reduce<Warband>(withNewSquad, {
    ...fresh,
    squads,
    fallen,
    unlisted,
    rules: versionOf(warband),
  });
}
