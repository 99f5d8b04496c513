import { expect, test } from 'vitest';
import { playBattleRandomly } from '../../src-worker/cli/bench/battlefield-playout.ts';
import { ActionList } from '../../src-worker/rules/action-list.ts';
import { kindOf, MOVE, subjectOf, targetOf } from '../../src-worker/rules/battlefield/actions.ts';
import { battlefield } from '../../src-worker/rules/battlefield/index.ts';
import { newOpening } from '../../src-worker/rules/opening.ts';
import { Random } from '../../src-worker/rules/random.ts';
import { NOBODY } from '../../src-worker/rules/rules.ts';

const AT_CLOSE_QUARTERS = {
  'Army-A': 'archers 10, crossbowmen 10, riders 5, slingers 9, clubmen 3',
  'Start-A': '24, 34, 44, 25, reserve',
  'Army-B': 'spearmen 9, javelineers 9, archers 9, clubmen 9, slingers 9',
  'Start-B': '24, 34, 45, 35, 29',
  Ambush: 'on',
};

/** An action's kind or a step's direction, and the fifth of the list that it stands in. */
function classesOf(action: number, rank: number, count: number) {
  const kind = kindOf(action) === MOVE ? `step ${targetOf(action) - subjectOf(action)}` : kindOf(action);
  return [`kind ${kind}`, `fifth ${Math.floor((5 * rank) / count)}`];
}

test.each([{}, { Budget: '900' }, AT_CLOSE_QUARTERS])(
  'the benchmark’s playouts are real battles, drawn evenly among the listed actions, with %j',
  (headers) => {
    const listed = new ActionList();
    const tallies: Record<string, { drawn: number; expected: number }> = {};
    const tallyOf = (name: string) => (tallies[name] ??= { drawn: 0, expected: 0 });
    for (let seed = 0; seed < 150; seed++) {
      const state = battlefield.createState(newOpening(battlefield, headers, seed).setup);
      const ended = state.slice();
      const log: number[] = [];
      playBattleRandomly(ended, new Random(seed), log);
      for (const played of log) {
        battlefield.listActions(state, listed);
        const open = listed.toArray();
        if (!open.includes(played)) expect(open).toContain(played);
        for (const [rank, action] of open.entries()) {
          for (const tally of classesOf(action, rank, open.length).map(tallyOf)) {
            tally.expected += 1 / open.length;
            tally.drawn += Number(action === played);
          }
        }
        battlefield.apply(state, played);
      }
      expect(battlefield.actor(state)).toBe(NOBODY);
      expect(ended).toEqual(state);
    }
    for (const [name, { drawn, expected }] of Object.entries(tallies)) {
      expect(Math.abs(drawn - expected), name).toBeLessThan(3.5 * Math.sqrt(expected));
    }
  },
);
