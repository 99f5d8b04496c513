import { rulesOf } from './ruleset.ts';
import type { Setup } from './setup.ts';
import { isVehicle, type UnitId, type UnitType } from './units.ts';

export const PRESET_IDS = ['balanced', 'diesel', 'steam', 'raiders', 'fortress'] as const;
export type PresetId = (typeof PRESET_IDS)[number];

/** Most wanted first. The list is bought over and over, as far as the points go. */
const WISH_LISTS: Readonly<Record<PresetId, readonly UnitId[]>> = {
  balanced: [
    'diesel-medium',
    'steam-light',
    'diesel-light',
    'steam-medium',
    'steam-car',
    'diesel-mechanic',
    'builder',
  ],
  diesel: ['diesel-heavy', 'diesel-medium', 'diesel-light', 'diesel-car', 'diesel-mechanic'],
  steam: ['steam-heavy', 'steam-medium', 'steam-light', 'steam-car', 'steam-mechanic'],
  raiders: ['steam-car', 'diesel-light', 'steam-light', 'diesel-car', 'steam-medium', 'diesel-medium'],
  fortress: [
    'diesel-heavy',
    'builder',
    'steam-medium',
    'engineer',
    'diesel-medium',
    'diesel-mechanic',
    'steam-mechanic',
  ],
};

/** The part of the budget that is kept for plain infantry, which takes the sites. */
const INFANTRY_SHARE = 0.08;

type Limits = Pick<Setup, 'ruleset' | 'budget' | 'infantryCap'>;

/** A legal army for any budget and cap, made from `wishes` and filled up with infantry. */
export function raiseArmy(wishes: readonly UnitId[], { ruleset, budget, infantryCap }: Limits): UnitType[] {
  const { units, unitTypes } = rulesOf(ruleset);
  const { infantry } = units;
  const army: UnitType[] = [];
  let points = budget;
  let places = infantryCap;

  function buy(type: UnitType): boolean {
    if (type.points > points || (!isVehicle(type) && places === 0)) return false;
    // One builder is enough to ring the headquarters.
    if (type.id === 'builder' && army.includes(type)) return false;
    army.push(type);
    points -= type.points;
    if (!isVehicle(type)) places--;
    return true;
  }

  for (let count = 0; count < Math.round(budget * INFANTRY_SHARE); count++) buy(infantry);
  while (wishes.filter((id) => buy(units[id])).length > 0);
  while (buy(infantry));
  if (army.length === 0) unitTypes.some(buy);

  // Points that buy nothing more go on heavier models.
  return army.map((type) => {
    const models = unitTypes.filter((model) => isVehicle(type) && model.resource === type.resource);
    const heaviest = models.findLast((model) => model.points - type.points <= points) ?? type;
    points -= heaviest.points - type.points;
    return heaviest;
  });
}

export function presetArmy(preset: PresetId, limits: Limits): UnitType[] {
  return raiseArmy(WISH_LISTS[preset], limits);
}
