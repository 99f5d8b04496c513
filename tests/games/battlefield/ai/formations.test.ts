import { expect, test } from 'vitest';
import { Drafter } from '#worker/ai/planner/drafter.ts';
import { playerNamed } from '#worker/ai/player.ts';
import { Engines } from '#worker/ai/search/engines.ts';
import type { Headers } from '#worker/core/headers.ts';
import { Match } from '#worker/core/match.ts';
import { newOpening } from '#worker/core/opening.ts';
import { Random } from '#worker/core/random.ts';
import { formUp, LINES } from '#worker/games/battlefield/ai/formation.ts';
import { battlefieldAi } from '#worker/games/battlefield/ai/index.ts';
import { depthOf, distance } from '#worker/games/battlefield/rules/field.ts';
import { battlefield } from '#worker/games/battlefield/rules/index.ts';
import { STANDARD_RULESET, troopNamed } from '#worker/games/battlefield/rules/ruleset.ts';
import { isPlacing, placeOf, squadsOf } from '#worker/games/battlefield/rules/state.ts';
import { A, B } from '../rules/battle.ts';

function opened(headers: Headers, lines: string[] = []) {
  const match = new Match(newOpening(battlefield, headers, 1));
  for (const line of lines) match.playText(line);
  return match;
}

test.each<[string, Headers, string[]]>([
  ['A', {}, []],
  ['A with reserves', { Budget: '900' }, []],
  ['A, once a person has begun', {}, ['place 1 32', 'place 2 33']],
  ['A, once a person has placed all', { 'Army-A': 'clubmen 5' }, ['place 1 32']],
  ['A against a fixed start', { 'Army-B': 'riders 5', 'Start-B': '36' }, []],
  ['B', {}, ['place 1 30', 'end']],
])('for %s, any chain of shifts gives a legal round zero', (_, headers, lines) => {
  const match = opened(headers, lines);
  const random = new Random(2);
  const turn = battlefieldAi.createBot(match.opening.setup).open(match.view(match.actor), random);
  const drafter = new Drafter(turn.model);
  let draft = drafter.tryOut(turn.root, { strategy: 0, orders: [] });
  for (let count = 0; count < 150; count++) {
    draft = drafter.tryOut(turn.root, turn.model.mutate(turn.root, draft, random));
    const fork = match.fork();
    for (const action of turn.actionsOf(draft)) fork.play(action);
    expect(isPlacing(fork.state) && fork.actor === match.actor).toBe(false);
    const outcome = turn.root.slice();
    drafter.play(outcome, draft);
    expect(isPlacing(outcome)).toBe(false);
  }
});

test.each(LINES)('a formation keeps to the lines %j, but for its guard', (lines) => {
  const { state } = opened({ 'Army-A': 'spearmen 20, archers 15, clubmen 3' });
  formUp(state, new Random(1), 0, lines);
  const depths = squadsOf(state, 0).map((squad) => depthOf(0, placeOf(state, squad)));
  expect(depths).toEqual([3 - lines.melee, 3 - lines.missile, 0]);
});

test('crossbowmen who place second show the first volleys one squad at most, where the script shows three', () => {
  const army = Array(4).fill('crossbowmen 20').join(', ');
  const lines = ['place 1 13', 'place 2 23', 'place 3 33', 'place 4 43', 'end'];
  const { speed, range } = troopNamed(STANDARD_RULESET, 'crossbowmen');
  function exposedBy(name) {
    const match = opened({ 'Army-A': army, 'Army-B': army }, lines);
    const player = playerNamed(battlefieldAi, name)(match.opening.setup, new Engines());
    for (const action of player(match.view(B), new Random(1))) match.play(action);
    const cellsOf = (side) => squadsOf(match.state, side).map((squad) => placeOf(match.state, squad));
    return cellsOf(B).filter((to) => cellsOf(A).some((from) => distance(from, to) <= speed + range)).length;
  }
  expect(exposedBy('script')).toBe(3);
  expect(exposedBy('minimax:9000')).toBeLessThan(2);
});
