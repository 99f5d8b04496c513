import { describe, expect, test } from 'vitest';
import { ActionList } from '#worker/core/game.ts';
import { newOpening } from '#worker/core/opening.ts';
import { Random } from '#worker/core/random.ts';
import { isInZone } from '#worker/games/battlefield/rules/field.ts';
import { battlefield } from '#worker/games/battlefield/rules/index.ts';
import { spoilsOf } from '#worker/games/battlefield/rules/spoils.ts';
import {
  advancedCostOf,
  fieldPointsOf,
  isOnField,
  manCostOf,
  menOf,
  placeOf,
  squadsOf,
} from '#worker/games/battlefield/rules/state.ts';
import { A, B, Battle } from './battle.ts';

/** A's riders one step from B's camp, with A to act. */
const atTheGate = (armyB: string, cellsB: string, headers = {}) =>
  new Battle('riders 10', armyB, headers).deploy('33', cellsB).march('33 34 35 36 37 38').pass();

describe('the camp', () => {
  test('B3, B20: an unguarded camp, 39 or 30, falls on entry', () => {
    expect(atTheGate('clubmen 5', '06').play('move 38 39').match.outcome).toEqual({
      winner: A,
      cause: 'camp',
    });
    const raid = new Battle('clubmen 5', 'riders 5')
      .deploy('00', '36')
      .play('end')
      .march('36 35 34 33 32 31');
    expect(raid.pass().play('move 31 30').match.outcome).toEqual({ winner: B, cause: 'camp' });
  });

  test('B20: a guarded camp falls when its guard is destroyed', () => {
    const battle = atTheGate('clubmen 5', '39').play('move 38 39');
    expect(battle.match.outcome).toBeNull();
    expect(battle.play('strike 39').match.outcome).toEqual({ winner: A, cause: 'camp' });
  });

  test.each(['withdraw 39', 'strike 39'])(
    'B20: it falls when the guard is lost by its own “%s”',
    (action) => {
      const battle = atTheGate('clubmen 5, clubmen 9', '39 06').play(`move 38 39; end; ${action}`);
      expect(battle.match.outcome).toEqual({ winner: A, cause: 'camp' });
    },
  );
});

describe('spoils', () => {
  const routed = (headers = {}) =>
    atTheGate('clubmen 30, archers 20, riders 10, spearmen 7, slingers 3', '06 07 08 09', headers).play(
      'end; withdraw 09; end; move 38 39',
    );

  test('B21: squads on the field are captured, and five carts load the dearest weapons first', () => {
    const { prisoners, loot } = spoilsOf(routed().state);
    expect(prisoners.map(({ type, men }) => `${type} ${men}`)).toEqual([
      'riders 10',
      'archers 20',
      'clubmen 30',
    ]);
    expect(loot.map(({ type, men }) => `${type} ${men}`)).toEqual(['riders 10', 'archers 20', 'clubmen 20']);
    expect(spoilsOf(routed({ House: 'battle.carts 1' }).state).loot).toEqual([{ type: 'riders', men: 10 }]);
  });

  test('B19, B21: withdrawn and reserve squads escape', () => {
    const men = spoilsOf(routed().state).survivors.map((army) => army.map((squad) => squad.men));
    expect(men).toEqual([[10], [0, 0, 0, 7, 3]]);
  });
});

describe('losing the army', () => {
  test('B22: a side with no squad on the field or in reserve loses at once', () => {
    const shot = new Battle('archers 10', 'clubmen 1').deploy('33', '36').play('shoot 33 36');
    expect(shot.match.outcome).toEqual({ winner: A, cause: 'destroyed' });
    const fled = new Battle('archers 10', 'clubmen 1').deploy('00', '36').play('withdraw 00');
    expect(fled.match.outcome).toEqual({ winner: B, cause: 'destroyed' });
  });

  test('B22: so does one that ends its half with only reserves', () => {
    const bare = () =>
      new Battle('archers 10', 'clubmen 1, clubmen 1').deploy('33', '36').play('shoot 33 36; end');
    expect(bare().play('end').match.outcome).toEqual({ winner: A, cause: 'abandoned' });
    expect(bare().play('enter 2 39; end').match.outcome).toBeNull();
  });

  test('B22: resigning counts as a fallen camp', () => {
    const battle = new Battle('archers 10', 'clubmen 1').deploy('33', '36').play('resign');
    expect(spoilsOf(battle.state).prisoners).toEqual([{ type: 'archers', men: 10 }]);
  });
});

describe('the round limit', () => {
  const armies = () => new Battle('archers 6', 'clubmen 10').deploy('33', '36');
  const points = ({ state }: Battle) => [fieldPointsOf(state, A), fieldPointsOf(state, B)];

  test('B23: a field point goes, as its half starts, to the side with dearer men outside its zone', () => {
    const battle = armies().play('move 33 34; end');
    expect(points(battle)).toEqual([0, 0]);
    expect(points(battle.play('end'))).toEqual([1, 0]);
    expect(points(battle.play('end; move 36 35').pass(3))).toEqual([1, 0]);
    expect(points(battle.play('shoot 34 35').pass())).toEqual([2, 0]);
  });

  test('B23: after round 20 field points decide, with no prisoners', () => {
    const battle = armies().play('shoot 33 36; end; move 36 35').pass(38);
    expect(battle.match.outcome).toBeNull();
    expect(battle.play('end').match.outcome).toEqual({ winner: B, cause: 'field-points' });
    expect(spoilsOf(battle.state).prisoners).toEqual([]);
  });

  test('B23: then the cost of men killed, and then it is a draw', () => {
    expect(armies().play('shoot 33 36').pass(40).match.outcome).toEqual({ winner: A, cause: 'kills' });
    expect(armies().pass(40).match.outcome).toEqual({ winner: null, cause: 'draw' });
  });
});

test('B23: the running cost of the men outside their zone is right after every action of a random battle', () => {
  const actions = new ActionList();
  const headers = {
    'Army-A': 'archers 10, riders 5, slingers 9, clubmen 3',
    'Start-A': '24, 44, 25, reserve',
    'Army-B': 'spearmen 9, javelineers 9, archers 9, clubmen 9',
    'Start-B': '24, 34, 45, 29',
  };
  for (let seed = 0; seed < 20; seed++) {
    const state = battlefield.createState(newOpening(battlefield, seed % 2 ? headers : {}, seed).setup);
    const random = new Random(seed);
    const counted = (side: number) =>
      squadsOf(state, side)
        .filter((squad) => isOnField(state, squad) && !isInZone(side, placeOf(state, squad), 4))
        .reduce((sum, squad) => sum + menOf(state, squad) * manCostOf(state, squad), 0);
    while (!battlefield.outcome(state)) {
      battlefield.listActions(state, actions);
      battlefield.apply(state, actions.at(random.below(actions.length)));
      expect([advancedCostOf(state, A), advancedCostOf(state, B)]).toEqual([counted(A), counted(B)]);
    }
  }
});
