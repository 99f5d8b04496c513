import { expect, test } from 'vitest';
import { Urn } from '../../src-worker/cli/bench/battlefield-playout.ts';
import { ActionList } from '../../src-worker/rules/action-list.ts';
import { battlefield } from '../../src-worker/rules/battlefield/index.ts';
import { newOpening } from '../../src-worker/rules/opening.ts';
import { Random } from '../../src-worker/rules/random.ts';
import { NOBODY } from '../../src-worker/rules/rules.ts';

const DRAWS_AN_ACTION = 40;
const AT_CLOSE_QUARTERS = {
  'Army-A': 'archers 10, crossbowmen 10, riders 5, slingers 9, clubmen 3',
  'Start-A': '24, 34, 44, 25, reserve',
  'Army-B': 'spearmen 9, javelineers 9, archers 9, clubmen 9, slingers 9',
  'Start-B': '24, 34, 45, 35, 29',
  Ambush: 'on',
};

test.each([{}, { Budget: '900' }, AT_CLOSE_QUARTERS])(
  'the benchmark’s playouts draw evenly among the listed actions, with %j',
  (headers) => {
    const listed = new ActionList();
    const urn = new Urn();
    let deviation = 0;
    let freedom = 0;
    for (let seed = 0; seed < 3; seed++) {
      const random = new Random(seed);
      const state = battlefield.createState(newOpening(battlefield, headers, seed).setup);
      urn.fill(state);
      while (battlefield.actor(state) !== NOBODY) {
        battlefield.listActions(state, listed);
        const counts = new Map();
        for (let draw = 0; draw < DRAWS_AN_ACTION * listed.length; draw++) {
          const action = urn.draw(state, random);
          counts.set(action, (counts.get(action) ?? 0) + 1);
        }
        expect([...counts.keys()].sort()).toEqual(listed.toArray().sort());
        for (const count of counts.values()) deviation += (count - DRAWS_AN_ACTION) ** 2 / DRAWS_AN_ACTION;
        freedom += listed.length - 1;
        urn.play(state, urn.draw(state, random));
      }
    }
    // Pearson's statistic, which for even draws is about its degrees of freedom.
    expect(deviation / freedom).toBeLessThan(1.1);
  },
);
