import { expect, test, vi } from 'vitest';
import { surrenderOf } from '#worker/ai/resignation.ts';
import { RESIGN, viewOf } from '#worker/core/game.ts';
import type { Match } from '#worker/core/match.ts';
import { Random } from '#worker/core/random.ts';
import { stretchesOf } from '#worker/core/turns.ts';
import { aiFor } from '#worker/games/ai-registry.ts';
import { CONCEDE } from '#worker/games/battlefield/rules/actions.ts';
import { parseRecord } from '#worker/records/record.ts';
import { midGame } from '../core/positions.ts';
import { scriptedMatch } from '../core/records.ts';

function playerIn({ game, opening: { setup } }: Match) {
  return { ai: aiFor(game), setup, bot: aiFor(game).createBot(setup) };
}

/** What the side to act offers once it has only ended its turn. */
function offerOnPassing(match: Match, player = playerIn(match)) {
  const { actor } = match;
  const before = match.view(actor);
  match.play(player.ai.defenceRules.endTurn);
  return surrenderOf(player, before, match.view(actor), new Random(1));
}

/** B is to move, after A has held the middle for `rounds`. */
function battle(armyB: string, rules: number, rounds = 0) {
  const headers = `Game: battlefield\nRules: ${rules}\nSeed: 1\nArmy-A: swordsmen 13, spearmen 20, riders 11\nArmy-B: ${armyB}`;
  const lines = `place 1 33; place 2 30; end; place 1 39; end; move 33 34; end${'; end; end'.repeat(rounds)}`;
  return parseRecord(`${headers}\n\n${lines.replaceAll('; ', '\n')}`, 0).match;
}

test('a hopeless side resigns, and concedes the field once the rules allow that', () => {
  expect(offerOnPassing(battle('clubmen 2', 2))).toBe(RESIGN);
  expect(offerOnPassing(battle('clubmen 2', 2, 12))).toBe(CONCEDE);
  expect(offerOnPassing(battle('clubmen 2', 1, 12))).toBe(RESIGN);
});

test('an even army does not', () => {
  expect(offerOnPassing(battle('swordsmen 13, spearmen 20, riders 11', 2))).toBeNull();
});

test.each([
  ['before its turn', [0.5, 1, 1]],
  ['after its turn', [1, 0.5, 1]],
  ['if the enemy wastes a turn', [1, 1, 0.5]],
])('there is no offer from a side that has hope %s', (_when, values) => {
  const match = battle('clubmen 2', 2);
  const player = playerIn(match);
  const evaluate = vi.fn();
  for (const value of values) evaluate.mockReturnValueOnce(value);
  expect(offerOnPassing(match, { ...player, bot: { ...player.bot, evaluate } })).toBeNull();
});

test('where there are secrets, it judges several worlds that fit its view', () => {
  const match = midGame('rocket-strike');
  const [player, view] = [playerIn(match), match.view(0)];
  const worlds: unknown[] = [];
  const evaluate = (world: unknown) => (worlds.push(structuredClone(world)), 0.5);
  offerOnPassing(match, { ...player, bot: { ...player.bot, evaluate } });
  expect(worlds[0]).not.toEqual(worlds[1]);
  for (const world of worlds) expect(match.game.secrets!.view(world, 0)).toEqual(view);
});

test.each(['battlefield', 'steam-diesel', 'rocket-strike'])(
  'no game of %s is given up in its first turns',
  (id) => {
    const match = scriptedMatch(id, 1);
    const player = playerIn(match);
    const turns = stretchesOf(match.log).filter(({ turn }) => turn <= 2);
    expect(turns.length).toBeGreaterThan(1);
    for (const [index, { seat, start }] of turns.slice(0, -1).entries()) {
      const [before, after] = [start, turns[index + 1].start].map((at) =>
        viewOf(match.game, player.setup, match.stateAt(at), seat),
      );
      expect(surrenderOf(player, before, after, new Random(1))).toBeNull();
    }
  },
);
