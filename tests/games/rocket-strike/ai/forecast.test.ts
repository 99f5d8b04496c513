import { describe, expect, test } from 'vitest';
import { complete } from '#worker/ai/budget.ts';
import { Drafter } from '#worker/ai/planner/drafter.ts';
import { USUAL } from '#worker/ai/planner/model.ts';
import { judgeFrom } from '#worker/games/rocket-strike/ai/evaluation.ts';
import { ForecastModel } from '#worker/games/rocket-strike/ai/forecast-model.ts';
import { Forecast } from '#worker/games/rocket-strike/ai/forecast.ts';
import { fireOrder, squadOrder } from '#worker/games/rocket-strike/ai/order.ts';
import { chanceToTake } from '#worker/games/rocket-strike/rules/duels.ts';
import { MORTAR, RADAR, RED } from '#worker/games/rocket-strike/rules/range/range.ts';
import { STANDARD_RULES } from '#worker/games/rocket-strike/rules/ruleset.ts';
import { holds, placeOf } from '#worker/games/rocket-strike/rules/state.ts';
import { mission, placeNamed, Scene } from '../rules/scene.ts';

const modelOf = ({ state }: Scene, judge = judgeFrom(state)) => new ForecastModel(state.setup, judge);

/** The forecast with every squad told to stay where it is. */
function standing({ state }: Scene) {
  const forecast = Forecast.of(state);
  while (forecast.reachChoice()) {
    const place = placeOf(state, forecast.squad);
    forecast.choose(squadOrder(forecast.squad, place, place));
  }
  return forecast;
}

function ended(scene: Scene) {
  const forecast = standing(scene);
  forecast.endTurn();
  return forecast;
}

describe('a forecast', () => {
  const beforeTheAnswers = () => Scene.with({ r1: 'radar' }).play('ask a1; ask f6').pass(3);

  test('counts two radar answers alike, though only one finds an object', () => {
    expect(ended(beforeTheAnswers()).redShells).toBeCloseTo(2 * 0.66);
  });

  test.each([
    [1, 0],
    [10, 2 * 0.66],
  ])('counts the answers only if the radar is kept: after a roll of %i', (roll, shells) => {
    const forecast = ended(beforeTheAnswers().put({ b1: 'radar' }));
    forecast.rollDuel(roll);
    expect([forecast.redShells, forecast.blueShells]).toEqual([shells, 0]);
  });

  test('counts the Informer once', () => {
    const scene = Scene.with({ r1: 'red-wood' }).until(30).play('lot red; roll 6; task informer red-wood');
    expect(ended(scene.play('claim 1')).redShells).toBe(4.5);
  });

  test('expects as much of Blue as of Red in the same place', () => {
    const [red, blue] = ['red', 'blue'].map((own) => {
      const enemy = own === 'red' ? 'blue' : 'red';
      const key = (side: string) => `Squads-${side === 'red' ? 'Red' : 'Blue'}`;
      const { state } = mission({
        Starter: own,
        [key(own)]: `${own}-wood crate, ${enemy}-field 2 shells, arsenal engine, arsenal`,
        [key(enemy)]: `mortar, radar, ${enemy}-wood, ${enemy}-respawn`,
      });
      return judgeFrom(state)(Forecast.of(state));
    });
    expect(red).toBeGreaterThan(0.55);
    expect(blue).toBeCloseTo(1 - red, 4);
  });
});

test.each([
  [1, 1],
  [3, 2],
  [4, 4],
])('%i attackers of %i defenders get their exact chance, however the dice fall', (attackers, defenders) => {
  const squads = (side: string, count: number) =>
    [1, 2, 3, 4].slice(0, count).map((number) => [side + number, 'mortar']);
  const scene = Scene.with(Object.fromEntries([...squads('r', attackers), ...squads('b', defenders)]));
  const model = modelOf(scene, ({ state }) => Number(holds(state, RED, MORTAR)));
  const chance = chanceToTake(STANDARD_RULES, attackers, defenders);
  expect(model.valueAfter(standing(scene), USUAL, [])).toBeCloseTo(chance, 10);
  for (const seed of [1, 2, 3, 4]) {
    const forecast = Object.assign(standing(scene), { seed });
    model.finish(forecast, USUAL);
    expect(model.value(forecast)).toBeCloseTo(chance, 10);
  }
});

test('an order made for another position is refused', () => {
  const scene = Scene.with({ r1: 'red-field' });
  const gives = (order: number) => modelOf(scene).give(Forecast.of(scene.state), USUAL, order);
  const walk = (squad: number, place: string) => squadOrder(squad, MORTAR, placeNamed(place));
  const orders = [walk(0, 'mortar'), walk(0, 'radar'), walk(4, 'blue-field'), fireOrder(RADAR)];
  expect(orders.map(gives)).toEqual([true, false, false, false]);
});

test('a wide beam finds the best of all turns', () => {
  const scene = Scene.with({ r1: 'mortar', r2: 'launcher' })
    .pass()
    .put({ b1: 'arsenal', b2: 'blue-field', b3: 'blue-wood' });
  const model = modelOf(scene);
  function bestForBlue(line: Forecast): number {
    const orders = new Int32Array(model.mostChoices);
    const count = model.listOrders(line, USUAL, orders);
    if (count === 0) return 1 - model.valueAfter(line, USUAL, []);
    const scores = [...orders.subarray(0, count)].map((order) => {
      const longer = model.createPosition();
      longer.copyFrom(line);
      model.give(longer, USUAL, order);
      return bestForBlue(longer);
    });
    return Math.max(...scores);
  }
  const [best] = complete(new Drafter(model).beam(Forecast.of(scene.state), USUAL, 48));
  expect(best.promise).toBeCloseTo(bestForBlue(Forecast.of(scene.state)), 7);
});
