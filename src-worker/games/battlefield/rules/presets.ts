import type { Phrase } from '#worker/core/phrase.ts';
import { costOf, DEFAULT_BUDGET, mostMenOf, type Army } from './army.ts';
import { troopNamed, troopsOf, type BattleRuleset } from './ruleset.ts';
import type { Troop, TroopId } from './troops.ts';

export interface Preset {
  readonly name: Phrase;
  /** The squads' types, which share the budget evenly. */
  readonly types: readonly TroopId[];
}

/** Full squads, and shooters in each: without either, a search finds armies that beat them far too often. */
export const PRESETS: readonly Preset[] = [
  {
    name: { en: 'Retinue', ru: 'Дружина' },
    types: ['swordsmen', 'riders', 'archers', 'archers'],
  },
  {
    name: { en: 'Horde', ru: 'Орда' },
    types: ['riders', 'riders', 'archers', 'archers'],
  },
  {
    name: { en: 'Raiders', ru: 'Набег' },
    types: ['riders', 'riders', 'javelineers', 'archers'],
  },
  {
    name: { en: 'Militia', ru: 'Ополчение' },
    types: ['clubmen', 'crossbowmen', 'archers', 'archers'],
  },
  {
    name: { en: 'Marksmen', ru: 'Стрельцы' },
    types: ['spearmen', 'archers', 'archers', 'crossbowmen'],
  },
];

function cheapestOf(ruleset: BattleRuleset): Troop {
  return troopsOf(ruleset).reduce((cheapest, troop) => (troop.cost < cheapest.cost ? troop : cheapest));
}

export function leastBudgetOf(ruleset: BattleRuleset): number {
  return cheapestOf(ruleset).cost;
}

/** The preset at any budget from the least up: more money buys more squads, then fills them. */
export function musterArmy(ruleset: BattleRuleset, { types }: Preset, budget: number): Army {
  const wanted = Math.round((types.length * budget) / DEFAULT_BUDGET);
  const count = Math.min(ruleset.numbers['army.squads'], Math.max(types.length, wanted));
  const army = Array.from({ length: count }, (_, index) => ({ type: types[index % types.length], men: 0 }));
  for (;;) {
    const left = budget - costOf(ruleset, army);
    const open = army.filter(
      ({ type, men }) => men < mostMenOf(ruleset, type) && troopNamed(ruleset, type).cost <= left,
    );
    if (open.length === 0) break;
    open.reduce((poorest, squad) => (costOf(ruleset, [squad]) < costOf(ruleset, [poorest]) ? squad : poorest))
      .men++;
  }
  const raised = army.filter(({ men }) => men > 0);
  return raised.length > 0 ? raised : [{ type: cheapestOf(ruleset).id, men: 1 }];
}
