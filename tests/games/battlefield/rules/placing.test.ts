import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '#worker/core/random.ts';
import { campOf, distance } from '#worker/games/battlefield/rules/field.ts';
import { autoPlacement } from '#worker/games/battlefield/rules/placement.ts';
import { isOnField, placeOf, squadsOf, typeOf } from '#worker/games/battlefield/rules/state.ts';
import { TROOP_CLASSES, TROOP_IDS } from '#worker/games/battlefield/rules/troops.ts';
import { A, B, Battle } from './battle.ts';

const pair = () => new Battle('clubmen 10, archers 5', 'clubmen 10, archers 5');
const ten = Array(10).fill('clubmen 5').join(', ');

function placeAutomatically(battle: Battle, seed: number) {
  for (const action of autoPlacement(battle.state, new Random(seed))) battle.match.play(action);
  return battle;
}

test('B1: a cell is named by its row, 0 to 6, then its column', () => {
  expect(pair().trying('place 1 70')).toThrow('There is no cell 70');
  expect(pair().trying('place 1 3')).toThrow(/place 1 3/);
  expect(pair().deploy('00 63', '69 06').match.log[0].text).toBe('place 1 00');
});

test('B2, B8: each side places in its own four columns', () => {
  const battle = pair();
  expect(battle.trying('place 1 34')).toThrow('outside your zone');
  battle.play('place 1 33; end');
  expect(battle.trying('place 1 35')).toThrow('outside your zone');
  expect(battle.play('place 1 36').men(B, 36)).toBe(10);
});

test('B6: at most 8 squads are on the field, and the rest wait for room', () => {
  const battle = new Battle(ten, 'clubmen 1');
  for (const [index, cell] of ['00', '01', '02', '03', '10', '11', '12', '13'].entries()) {
    battle.play(`place ${index + 1} ${cell}`);
  }
  expect(battle.trying('place 9 30')).toThrow('At most 8');
  battle.play('end; place 1 39; end');
  expect(battle.trying('enter 9 30')).toThrow('At most 8');
  expect(battle.play('withdraw 00; enter 9 30').men(A, 30)).toBe(5);
});

test('B9: A places first, then B, each at least one squad, and a camp may stay empty', () => {
  const battle = pair();
  expect(battle.trying('end')).toThrow('at least one');
  expect(battle.play('place 1 33').trying('move 33 34')).toThrow('has not begun');
  expect(battle.trying('place 1 32')).toThrow('not in reserve');
  expect(battle.trying('place 3 32')).toThrow('no squad 3');
  expect(battle.play('end').match.actor).toBe(B);
  expect(battle.trying('end')).toThrow('at least one');
  expect(battle.play('place 1 36; end').match.turn).toBe(1);
  expect(battle.trying('place 2 30')).toThrow('Round zero is over');
});

test('B9: a side may lift a squad that it has placed, until it ends its placing', () => {
  const battle = pair().play('place 1 33; lift 33');
  expect(battle.trying('end')).toThrow('at least one');
  battle.play('place 1 22; end');
  expect(battle.trying('lift 22')).toThrow('no squad at 22');
  expect(battle.play('place 1 36; end').trying('lift 22')).toThrow('Round zero is over');
});

test('B10: automatic placement mans the camp, with shooters nearest, then throwers, then melee squads', () => {
  const ranks = { shooting: 0, throwing: 1, melee: 2 };
  const armies = fc.array(fc.constantFrom(...TROOP_IDS), { minLength: 1, maxLength: 12 });
  const property = fc.property(armies, fc.nat(), (types, seed) => {
    const army = types.map((type) => `${type} 2`).join(', ');
    const { state } = placeAutomatically(placeAutomatically(new Battle(army, army), seed).play('end'), seed);
    for (const side of [A, B]) {
      const placed = squadsOf(state, side).filter((squad) => isOnField(state, squad));
      expect(placed).toEqual(squadsOf(state, side).slice(0, 8));
      const posts = placed.map((squad) => ({
        rank: ranks[TROOP_CLASSES[typeOf(state, squad)]],
        away: distance(campOf(side), placeOf(state, squad)),
      }));
      expect(posts.some(({ away }) => away === 0)).toBe(true);
      expect(
        posts.some((one) => posts.some((other) => one.rank < other.rank && one.away >= other.away)),
      ).toBe(false);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test('B10: squads already placed stay, others join in roster order, and the cells vary', () => {
  const logs = [1, 2, 3].map((seed) =>
    placeAutomatically(new Battle(ten, 'clubmen 1').play('place 10 00'), seed).match.log.map(
      ({ text }) => text,
    ),
  );
  expect(logs[0].map((text) => text.slice(0, -3))).toEqual(
    [10, 1, 2, 3, 4, 5, 6, 7].map((number) => `place ${number}`),
  );
  expect(new Set(logs.map(String)).size).toBe(3);
});
