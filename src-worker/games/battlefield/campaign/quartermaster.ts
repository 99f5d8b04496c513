import { troopNamed, type BattleRuleset } from '../rules/ruleset.ts';
import type { TroopId } from '../rules/troops.ts';
import { buyCart, countOf, dearestFirst, driveOff, raise, ransom, recruit, type Warband } from './warband.ts';

const WANTED_CARTS = 4;
/** Silver that must be in hand before any goes on a cart. */
const COMFORTABLE_PURSE = 150;
/** A new squad worth less than this would only be in the way. */
const LEAST_SQUAD_COST = 30;
/** The types that new squads take in turn when there are no weapons for them. */
const STAPLES: readonly TroopId[] = ['spearmen', 'archers', 'swordsmen', 'clubmen', 'riders'];

function raiseFull(ruleset: BattleRuleset, warband: Warband, type: TroopId): Warband {
  const raised = raise(ruleset, warband, type);
  return raised === warband ? warband : recruit(ruleset, raised, warband.squads.length, Infinity);
}

/** Spends the silver as a careful player would: spare weapons first, then full squads, then new ones. */
export function provision(ruleset: BattleRuleset, arrived: Warband): Warband {
  let warband = ransom(ruleset, driveOff(arrived));
  if (warband.carts < WANTED_CARTS && warband.silver >= COMFORTABLE_PURSE) warband = buyCart(warband);
  for (const [index, { type }] of warband.squads.entries()) {
    warband = recruit(ruleset, warband, index, countOf(warband.weapons, type));
  }
  for (const type of dearestFirst(ruleset)) {
    const spare = countOf(warband.weapons, type);
    const raised =
      spare * troopNamed(ruleset, type).cost >= LEAST_SQUAD_COST ? raise(ruleset, warband, type) : warband;
    if (raised !== warband) warband = recruit(ruleset, raised, warband.squads.length, spare - 1);
  }
  for (const index of warband.squads.keys()) warband = recruit(ruleset, warband, index, Infinity);
  while (warband.silver >= LEAST_SQUAD_COST) {
    const larger = raiseFull(ruleset, warband, STAPLES[warband.squads.length % STAPLES.length]);
    if (larger === warband) break;
    warband = larger;
  }
  return warband;
}
