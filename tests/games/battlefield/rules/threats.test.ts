import { expect, test } from 'vitest';
import { ActionList } from '#worker/core/game.ts';
import { Random } from '#worker/core/random.ts';
import { END_HALF } from '#worker/games/battlefield/rules/actions.ts';
import { distance } from '#worker/games/battlefield/rules/field.ts';
import { battlefield } from '#worker/games/battlefield/rules/index.ts';
import { healthOf, menOf, NO_SQUAD, squadsOf, type State } from '#worker/games/battlefield/rules/state.ts';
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

const SLOW = ['spearmen', 'swordsmen', 'archers', 'crossbowmen'];

test.each([
  { enemies: 1, types: TROOP_IDS, games: 150, leastExact: 1 },
  { enemies: 2, types: SLOW, games: 25, leastExact: 0.9 },
])(
  'against $enemies, no half costs more than is shown, and one costs that',
  ({ enemies, types, games, leastExact }) => {
    const random = new Random(enemies);
    const isExact: boolean[] = [];
    for (let game = 0; game < games; game++) {
      const where = (cell: number) => distance(cell, 34) <= 3;
      const { state } = randomSkirmish(random, { squads: [3, enemies], types: [TROOP_IDS, types], where });
      const replies = everyReply(state);
      for (const squad of squadsOf(state, A)) {
        const [damage, killed] = [healthOf, menOf].map((measure) =>
          replies.reduce((most, reply) => Math.max(most, measure(state, squad) - measure(reply, squad)), 0),
        );
        const shown = dangerTo(state, squad) ?? { damage: 0, killed: 0 };
        expect(shown.damage).toBeGreaterThanOrEqual(damage);
        isExact.push(shown.damage === damage && shown.killed === killed);
      }
    }
    expect(isExact.filter(Boolean).length / isExact.length).toBeGreaterThanOrEqual(leastExact);
  },
);
