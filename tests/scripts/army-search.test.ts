import { expect, test } from 'vitest';
import { Random } from '#worker/core/random.ts';
import { costOf, DEFAULT_BUDGET, faultOf, type Army } from '#worker/games/battlefield/rules/army.ts';
import { STANDARD_RULESET } from '#worker/games/battlefield/rules/ruleset.ts';
import { armyOfType, mutateArmy, searchArmies } from '#scripts/balance/army-search.ts';

test('changed armies stay legal, and range from a few full squads to twelve', () => {
  const random = new Random(1);
  const sizes = new Set<number>();
  for (let army = armyOfType('archers', random), step = 0; step < 500; step++) {
    army = mutateArmy(army, random);
    expect(faultOf(STANDARD_RULESET, army, DEFAULT_BUDGET)).toBeNull();
    sizes.add(army.length);
  }
  expect(sizes).toContain(4);
  expect(sizes).toContain(12);
});

test('the search finds what its trials reward', () => {
  const random = new Random(1);
  const mounted = (army: Army) =>
    costOf(
      STANDARD_RULESET,
      army.filter(({ type }) => type === 'riders'),
    ) / DEFAULT_BUDGET;
  const [best] = searchArmies([armyOfType('archers', random)], mounted, random);
  expect(mounted(best)).toBeGreaterThan(0.7);
});
