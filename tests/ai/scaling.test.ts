import { expect, test } from 'vitest';
import type { Tuning } from '#worker/ai/planner/model.ts';
import { scaled } from '#worker/ai/planner/scaling.ts';

const ahead = { depth: 1, playOn: [{ width: 2, tries: 0 }], replyTries: 20, settling: 0, exploration: 0.1 };
const tuning: Tuning = {
  width: 4,
  mostDrafts: 6,
  rounds: 3,
  triesARound: 100,
  nodesARound: 200,
  round: ahead,
  finalistsADraft: 1,
  finalShare: 0.5,
  nodesAFinalist: 10,
  final: ahead,
};

test('a second takes the tuning as it is, and less time keeps its rounds and lines', () => {
  expect(scaled(tuning, 1, 1)).toEqual(tuning);
  expect(scaled(tuning, 0.25, 1)).toMatchObject({
    width: 2,
    mostDrafts: 3,
    rounds: 3,
    triesARound: 50,
    final: { replyTries: 10, playOn: ahead.playOn },
  });
});

test('time beyond Hard’s works each draft harder, and plays the finalists on for longer', () => {
  const { final, round, ...counts } = scaled(tuning, 4, 1);
  expect(counts).toMatchObject({ width: 8, rounds: 6, triesARound: 200, nodesARound: 400 });
  expect([round, final].map(({ replyTries }) => replyTries)).toEqual([40, 40]);
  expect([round, final].map(({ playOn }) => playOn.length)).toEqual([1, 3]);
  expect(scaled({ ...tuning, final: { ...ahead, playOn: [] } }, 4, 1).final.playOn).toEqual([]);
});

test('the extra time of a large map buys only drafts and nodes', () => {
  expect(scaled(tuning, 4, 4)).toEqual({ ...tuning, mostDrafts: 12, nodesARound: 400 });
});
