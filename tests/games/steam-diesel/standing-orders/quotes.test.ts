import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PRESET_IDS } from '#worker/games/steam-diesel/rules/armies.ts';
import { distance, hexAt, parseHex } from '#worker/games/steam-diesel/rules/hex.ts';
import { EAST, SIZE_IDS, WEST } from '#worker/games/steam-diesel/rules/map.ts';
import { unitAt } from '#worker/games/steam-diesel/rules/pieces.ts';
import { firstSites } from '#worker/games/steam-diesel/rules/placement.ts';
import {
  headquartersOf,
  hexOf,
  typeOf,
  unitsOf,
  type State,
} from '#worker/games/steam-diesel/rules/state.ts';
import { isVehicle } from '#worker/games/steam-diesel/rules/units.ts';
import { marchOrders } from '#worker/games/steam-diesel/standing-orders/dispatch.ts';
import { carryOut } from '#worker/games/steam-diesel/standing-orders/errand.ts';
import { ferryOrders } from '#worker/games/steam-diesel/standing-orders/ferry.ts';
import { isPrize, withOrders, type Order } from '#worker/games/steam-diesel/standing-orders/order.ts';
import { outlookOf } from '#worker/games/steam-diesel/standing-orders/outlook.ts';
import { needOf, quoteOrders } from '#worker/games/steam-diesel/standing-orders/quote.ts';
import { battle } from '../rules/field.ts';
import { deployed, finish, playOut } from './play-out.ts';

function ferries(state: State, standing: readonly Order[], units: number[], goal: number) {
  const result = ferryOrders(state, standing, units, goal);
  return 'orders' in result ? result.orders : [];
}

/** Every order finishes, in the turn and at the price quoted. Returns the quotes. */
function expectQuotesToComeTrue(state: State, standing: readonly Order[], given: readonly Order[]) {
  const orders = withOrders(standing, given);
  const quotes = finish(quoteOrders(state, orders, given));
  const played = playOut(state, orders, given);
  expect(quotes.map(({ outcome, turns }) => [outcome, turns])).toEqual(
    orders.map((_, index) => ['done', played.ends[index]?.turn]),
  );
  expect({ fuel: needOf(quotes, 'fuel'), water: needOf(quotes, 'water') }).toEqual(played.spent);
  for (const { order, road } of quotes) {
    if (order.kind !== 'march' && isPrize(state, order.unit, order.goal))
      expect(isPrize(played.state, order.unit, order.goal)).toBe(false);
    else expect(road).toContain(order.goal);
  }
  return quotes;
}

const RUNS = { skirmish: 25, '36x64': 10, '36x128': 5, '72x128': 4 };

const wish = fc.record({
  isFerry: fc.boolean(),
  /** Which units: all, or a few. */
  picks: fc.option(fc.array(fc.nat(), { minLength: 1, maxLength: 4 }), { freq: 5 }),
  /** One of the first sites, or a hex from the headquarters. */
  aim: fc.oneof(fc.nat(3), fc.tuple(fc.integer({ min: -2, max: 10 }), fc.integer({ min: -8, max: 8 }))),
  turnsAfter: fc.constantFrom(0, 1, 4, 30),
});

test.each(SIZE_IDS)('on %s every order finishes at exactly its quoted turns and price', (size) => {
  const game = fc.record({
    seed: fc.integer({ min: 1, max: 999 }),
    preset: fc.constantFrom(...PRESET_IDS),
    formation: fc.constantFrom('lanes', 'packed'),
    wishes: fc.array(wish, { minLength: 2, maxLength: 4 }),
  });
  let quoted = 0;
  const property = fc.property(game, ({ seed, preset, formation, wishes }) => {
    let state = deployed({ Map: size, 'Map-Seed': String(seed), Turns: '500' }, preset, formation);
    let standing: readonly Order[] = [];
    const { grid } = state.map;
    const home = headquartersOf(state, WEST);
    // The enemy is no obstacle here, so it halts nothing.
    const known = [-1, ...unitsOf(state, EAST)];
    for (const { isFerry, picks, aim, turnsAfter } of wishes) {
      const army = unitsOf(state, WEST).filter((unit) => hexOf(state, unit) >= 0);
      const units = picks ? [...new Set(picks.map((pick) => army[pick % army.length]))] : army;
      const goal =
        typeof aim === 'number'
          ? firstSites(state.map, WEST)[aim]
          : hexAt(grid, (home % grid.columns) + aim[0], Math.floor(home / grid.columns) + aim[1]);
      if (goal < 0 || distance(grid, goal, headquartersOf(state, EAST)) < 10) continue;
      const given = (isFerry ? ferries : marchOrders)(state, standing, units, goal).map((order) => ({
        ...order,
        known,
      }));
      quoted += expectQuotesToComeTrue(state, standing, given).length;
      ({ state, orders: standing } = playOut(state, withOrders(standing, given), given, turnsAfter));
      // However often the player has them carry on, a turn comes to the same.
      const once = carryOut(state, standing);
      expect(carryOut(once.state, once.orders).actions).toEqual([]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: RUNS[size], endOnFailure: true });
  expect(quoted).toBeGreaterThan(50);
});

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'on 36x64 with seed %i each soldier can be ferried to each first site',
  (seed) => {
    const state = deployed({ Map: '36x64', 'Map-Seed': String(seed) });
    const soldiers = unitsOf(state, WEST).filter((unit) => !isVehicle(typeOf(state, unit)));
    expect(soldiers).toHaveLength(15);
    for (const soldier of soldiers) {
      for (const site of firstSites(state.map, WEST)) {
        const given = ferries(state, [], [soldier], site);
        expect(given.map((order) => outlookOf(state, given, order).status)).toEqual(['going']);
        expectQuotesToComeTrue(state, [], given);
      }
    }
  },
);

test.each(['13,21', '14,21'])('from %s in a packed army, a ferry gets out to the mine', (from) => {
  const state = deployed({ Map: '36x64', 'Map-Seed': '4' }, 'balanced', 'packed');
  const [start, mine] = [from, '20,11'].map((name) => parseHex(state.map.grid, name));
  const [quote] = expectQuotesToComeTrue(state, [], ferries(state, [], [unitAt(state, start)], mine));
  expect(quote.turns).toBeLessThan(10);
});

test('three light tanks that share 4 fuel a turn are quoted for all that they need', () => {
  const field = battle('diesel-light 4,3; diesel-light 4,4; diesel-light 4,5').setStock(WEST, 'fuel', 4);
  const given = marchOrders(field.state, [], unitsOf(field.state, WEST), field.hex('12,4'));
  const quotes = expectQuotesToComeTrue(field.state, [], given);
  expect([Math.max(...quotes.map(({ turns }) => turns)), needOf(quotes, 'fuel')]).toEqual([11, 44]);
});

test('a site that another order will capture pays for the rest of a march', () => {
  const field = battle('infantry 8,0; diesel-light 4,4').setStock(WEST, 'fuel', 4);
  const capture = marchOrders(field.state, [], [field.unit('8,0')], field.hex('9,0'));
  const march = marchOrders(field.state, capture, [field.unit('4,4')], field.hex('14,4'));
  expect(expectQuotesToComeTrue(field.state, capture, march)[1].turns).toBe(3);
});
