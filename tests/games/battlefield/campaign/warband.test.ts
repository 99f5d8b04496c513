import { describe, expect, test } from 'vitest';
import { campaign } from '#worker/games/battlefield/campaign/index.ts';
import { freshStart } from '#worker/games/battlefield/campaign/pay.ts';
import { provision } from '#worker/games/battlefield/campaign/quartermaster.ts';
import {
  buyCart,
  disband,
  driveOff,
  firstWarband,
  load,
  raise,
  ransom,
  recruit,
  type Warband,
} from '#worker/games/battlefield/campaign/warband.ts';
import { costOf } from '#worker/games/battlefield/rules/army.ts';
import { STANDARD_RULESET } from '#worker/games/battlefield/rules/ruleset.ts';
import { Battle } from '../rules/battle.ts';

const carrying = campaign.carrying!;
const [mission] = campaign.story.missions;
const warband = (changes: Partial<Warband> = {}): Warband => ({
  ...firstWarband(500, [{ type: 'riders', men: 10 }]),
  ...changes,
});

describe('after a battle', () => {
  const victory = new Battle('riders 10', 'clubmen 30, archers 14')
    .deploy('33', '06 48')
    .march('33 34 35 36 37 38')
    .play('end; shoot 48 38; end; move 38 39');
  const after = carrying.afterBattle(warband({ weapons: { slingers: 4 } }), mission, victory.match);

  test('the dead stay dead, wounds heal, and the reward is paid', () => {
    expect(after).toMatchObject({
      squads: [{ type: 'riders', men: 7 }],
      silver: 500 + mission.extra.reward,
    });
  });

  test('spare weapons leave less room for loot, and the player picks what to load', () => {
    expect(after.weapons).toMatchObject({ slingers: 4, archers: 14, clubmen: 2 });
    expect(load(STANDARD_RULESET, after, 'clubmen', 1).weapons).toEqual(after.weapons);
    const repacked = load(STANDARD_RULESET, load(STANDARD_RULESET, after, 'slingers', -9), 'clubmen', 9);
    expect(repacked).toMatchObject({
      weapons: { slingers: 0, clubmen: 6 },
      spoils: { slingers: 4, clubmen: 24 },
    });
  });

  test('nothing is bought, and nobody marches, until the carts drive off', () => {
    expect([
      recruit(STANDARD_RULESET, after, 0, 1),
      buyCart(after),
      raise(STANDARD_RULESET, after, 'archers'),
    ]).toEqual([after, after, after]);
    expect(carrying.whyNotReady!(after, mission)?.phrase.en).toMatch(/loading/);
    expect(carrying.whyNotReady!(driveOff(after), mission)).toBeNull();
  });

  test('prisoners fetch half their cost, once', () => {
    expect(ransom(STANDARD_RULESET, ransom(STANDARD_RULESET, after)).silver - after.silver).toBe(
      (30 * 3 + 14 * 5) / 2,
    );
  });

  test('a defeat costs the squads on the field, but not those withdrawn or in reserve', () => {
    const defeat = new Battle('riders 10, archers 5, clubmen 9', 'clubmen 5')
      .deploy('33 00', '36')
      .play('withdraw 00; resign');
    const marched = firstWarband(500, defeat.match.opening.setup.armies[0]);
    expect(carrying.afterBattle(marched, mission, defeat.match)).toMatchObject({
      squads: [{ type: 'archers' }, { type: 'clubmen' }],
      silver: 500,
      spoils: null,
    });
  });

  test('a ruined warband is paid for its men, and can start afresh', () => {
    const rout = new Battle('riders 10', 'clubmen 5').deploy('33', '36').play('resign');
    const ruined = carrying.afterBattle(warband({ silver: 0 }), mission, rout.match);
    expect(ruined).toMatchObject({ squads: [], silver: 10 * 7 });
    expect(carrying.whyNotReady!(ruined, mission)?.phrase.en).toMatch(/Recruit/);
    expect(
      costOf(
        STANDARD_RULESET,
        provision(STANDARD_RULESET, freshStart(campaign.story, ruined, mission)!).squads,
      ),
    ).toBeGreaterThan(190);
  });
});

describe('in camp', () => {
  test('a recruit costs 1 with a spare weapon and his full cost without, up to a full squad', () => {
    expect(recruit(STANDARD_RULESET, warband({ weapons: { riders: 3 } }), 0, Infinity)).toMatchObject({
      squads: [{ men: 14 }],
      silver: 500 - 3 - 7,
      weapons: { riders: 0 },
    });
    expect(recruit(STANDARD_RULESET, warband({ silver: 15 }), 0, 5)).toMatchObject({
      squads: [{ men: 12 }],
      silver: 1,
    });
  });

  test('a new squad needs silver and a place among twelve', () => {
    expect(raise(STANDARD_RULESET, warband(), 'archers').squads[1]).toMatchObject({
      type: 'archers',
      men: 1,
    });
    expect(raise(STANDARD_RULESET, warband({ silver: 4 }), 'archers').squads).toHaveLength(1);
    const twelve = firstWarband(500, Array(12).fill({ type: 'clubmen', men: 1 }));
    expect(raise(STANDARD_RULESET, twelve, 'archers')).toBe(twelve);
  });

  test('a cart costs 25, and a disbanded squad leaves what weapons fit', () => {
    expect(buyCart(warband())).toMatchObject({ carts: 3, silver: 475 });
    expect(buyCart(warband({ silver: 24 })).carts).toBe(2);
    expect(disband(STANDARD_RULESET, warband({ weapons: { archers: 16 } }), 0)).toMatchObject({
      squads: [],
      weapons: { riders: 4 },
    });
  });
});
