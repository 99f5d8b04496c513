import { expect, test } from 'vitest';
import { ActionList } from '#worker/core/game.ts';
import { Random } from '#worker/core/random.ts';
import { END_HALF } from '#worker/games/battlefield/rules/actions.ts';
import { campOf, distance } from '#worker/games/battlefield/rules/field.ts';
import { battlefield } from '#worker/games/battlefield/rules/index.ts';
import { healthOf, menOf, NO_SQUAD, squadsOf, type State } from '#worker/games/battlefield/rules/state.ts';
import { threatsTo } from '#worker/games/battlefield/rules/threats.ts';
import { TROOP_IDS } from '#worker/games/battlefield/rules/troops.ts';
import { dangersTo, dangerTo } from '#renderer/games/battlefield/input/danger.ts';
import { A, B, Battle } from './battle.ts';
import { randomSkirmish } from './skirmishes.ts';

test('a squad within an enemy’s march and volley is threatened, with its losses', () => {
  const { state } = new Battle('clubmen 20, swordsmen 10', 'archers 12').deploy('31 60', '37');
  // The archers march 2 and shoot 4.
  expect(dangerTo(state, 0)).toEqual({ damage: 24, killed: 4, destroys: false });
  expect(dangerTo(state, 1)).toBeNull();
  expect(dangersTo(state, A, NO_SQUAD).slice(30, 33)).toEqual([null, dangerTo(state, 0), { damage: 24 }]);
  expect(dangersTo(state, A, 1)[32]).toEqual({ damage: 12, killed: 1, destroys: false });
});

test('a reserve threatens from where it may enter, and nothing does after the last half', () => {
  const battle = new Battle('clubmen 5', 'riders 10, crossbowmen 1', {
    Rounds: '1',
    'Start-A': '35',
    'Start-B': 'reserve, 09',
  });
  expect(dangerTo(battle.state, 0)).toEqual({ damage: 25, killed: 5, destroys: true });
  expect(dangersTo(battle.play('end').state, B, NO_SQUAD).filter(Boolean)).toEqual([]);
});

test('B24: a squad is threatened with an overrun once volleys have thinned it', () => {
  const danger = (armyB: string, cellsB: string) =>
    dangerTo(new Battle('swordsmen 4', armyB, { 'Start-A': '35', 'Start-B': cellsB }).state, 0);
  expect(danger('slingers 25', '38')).toMatchObject({ damage: 25 });
  // The archers' 11 leave the 25 health that the slingers overrun.
  expect(danger('slingers 25, archers 11', '38, 39')).toMatchObject({ damage: 36, destroys: true });
});

/** Every position that B's next half can reach. */
function everyReply(state: State): State[] {
  const start = state.slice();
  battlefield.apply(start, END_HALF);
  const found = new Map([[start.join(), start]]);
  const legal = new ActionList();
  for (const position of found.values()) {
    battlefield.listActions(position, legal);
    for (const action of legal.toArray().filter((each) => each !== END_HALF)) {
      const next = position.slice();
      battlefield.apply(next, action);
      found.set(next.join(), next);
    }
  }
  return [...found.values()];
}

test('B24: an enemy may overrun after a strike that destroys, or by stepping back and coming again', () => {
  const column = new Battle('clubmen 8, clubmen 1', 'riders 12', { 'Start-A': '35, 33', 'Start-B': '36' });
  expect(dangerTo(column.state, 1)).toMatchObject({ destroys: true });
  const held = (Rules: string) =>
    new Battle('clubmen 1, clubmen 30', 'archers 20', { Rules, 'Start-A': '35, 31', 'Start-B': '35' }).state;
  expect(dangerTo(held('2'), 1)).toMatchObject({ damage: 40 });
  expect(dangerTo(held('1'), 1)).toBeNull();
});

const SLOW = ['spearmen', 'swordsmen', 'archers', 'crossbowmen'];

test.each([
  { Rules: '1', enemies: 1, types: TROOP_IDS, games: 100, leastExact: 1 },
  { Rules: '1', enemies: 2, types: SLOW, games: 25, leastExact: 0.9 },
  { Rules: '2', enemies: 1, types: TROOP_IDS, games: 150, leastExact: 1 },
  { Rules: '2', enemies: 2, types: SLOW, games: 25, leastExact: 0.9 },
])(
  'under rules $Rules, against $enemies, no half costs more than is shown, and one costs that',
  ({ Rules, enemies, types, games, leastExact }) => {
    const random = new Random(enemies);
    const isExact: boolean[] = [];
    for (let game = 0; game < games; game++) {
      const where = (cell: number) => distance(cell, game % 2 ? 34 : 31) <= 3;
      const { state } = randomSkirmish(random, {
        squads: [3, enemies],
        types: [TROOP_IDS, types],
        where,
        headers: { Rules },
      });
      const replies = everyReply(state);
      const campFalls = replies.some((reply) => battlefield.outcome(reply)?.cause === 'camp');
      const isCampShown = threatsTo(state, A)!.canTake(campOf(A));
      if (campFalls) expect(isCampShown).toBe(true);
      for (const squad of squadsOf(state, A)) {
        const [damage, killed] = [healthOf, menOf].map((measure) =>
          replies.reduce((most, reply) => Math.max(most, measure(state, squad) - measure(reply, squad)), 0),
        );
        const shown = dangerTo(state, squad) ?? { damage: 0, killed: 0 };
        expect(shown.damage).toBeGreaterThanOrEqual(damage);
        // A march through the camp would end the battle before its attack.
        if (!campFalls) isExact.push(shown.damage === damage && shown.killed === killed);
      }
    }
    expect(isExact.filter(Boolean).length / isExact.length).toBeGreaterThanOrEqual(leastExact);
  },
);
