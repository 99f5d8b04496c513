import { describe, expect, test } from 'vitest';
import { calibrate } from '#worker/ai/calibration.ts';
import { bestActions, objectionTo, reviewChoice } from '#worker/coach/reviewer.ts';
import { rebut } from '#worker/coach/goals.ts';
import { branchOf } from '#worker/core/branch.ts';
import { RESIGN } from '#worker/core/game.ts';
import { annotationOf, choicesOf, lossOf } from '#worker/protocol/annotations.ts';
import { IMPROVE } from '#worker/protocol/coach.ts';
import { parseRecord } from '#worker/records/record.ts';
import { blunderIn, midGame } from '../core/positions.ts';
import { GAME_IDS } from '../core/records.ts';
import { expectProse, lookaheadFor } from './harness.ts';

test('calibration leaves certainty and an even game alone', () => {
  expect([0, 0.5, 1].map((chance) => calibrate(chance, { slope: 2, bias: 0 }))).toEqual([0, 0.5, 1]);
  expect(calibrate(0.75, { slope: 2, bias: 0 })).toBeCloseTo(0.9);
  expect(calibrate(0.5, { slope: 1, bias: Math.log(3) })).toBeCloseTo(0.75);
});

function blunderOf(gameId: string) {
  const { record, seat, turn } = blunderIn(gameId);
  const { match } = parseRecord(record, 0);
  const [decision, choice] = [...choicesOf(match, () => true)].find(
    ([made]) => made.seat === seat && made.turn === turn,
  )!;
  return { match, decision, choice, lookahead: lookaheadFor(match) };
}

test.each(GAME_IDS)(
  'the blunder planted in %s is blamed, with a reason and two lines that replay',
  (gameId) => {
    const { match, decision, choice, lookahead } = blunderOf(gameId);
    const verdict = reviewChoice(lookahead, choice)!;
    const { idea, reason, remedy, refutation, better, betterReply } = verdict.mistake!;
    expect(lossOf(annotationOf(decision, verdict))).toBeGreaterThan(0.15);
    expect(lookahead.definition.names.ideas).toHaveProperty(idea);
    [reason, remedy].forEach(expectProse);
    for (const line of [
      [...choice.actions, ...refutation],
      [...better, ...betterReply],
    ]) {
      const { actions } = lookahead.legs.play(match.stateAt(decision.start), line);
      expect(actions).toEqual(line);
    }
  },
);

describe('a turn that leaves the camp open', () => {
  const { match, choice, lookahead } = blunderOf('battlefield');

  test('is stopped in play and refuted in practice, and the coach’s own turn is neither', () => {
    const { better, reason } = objectionTo(lookahead, choice)!;
    expect(reason.en).toContain('camp');
    expect(rebut(lookahead, IMPROVE, choice, better)).toMatchObject({ reason });
    expect(objectionTo(lookahead, { ...choice, actions: better })).toBeNull();
    expect(rebut(lookahead, IMPROVE, { ...choice, actions: better }, better)).toBeNull();
  });

  test('is not blamed if it was advised, and resigning there is no move', () => {
    const { before, after, mistake } = reviewChoice(lookahead, { ...choice, isJudged: false })!;
    expect({ before, mistake }).toEqual({ before: after, mistake: null });
    expect(reviewChoice(lookahead, { ...choice, actions: [choice.actions[0], RESIGN] })).toBeNull();
    expect(match.outcome?.cause).toBe('camp');
  });
});

test('the command line’s hint is never blamed', () => {
  const match = midGame('battlefield');
  const lookahead = lookaheadFor(match);
  const situation = { view: match.view(0), position: match.log.length };
  const choice = { ...situation, actions: bestActions(lookahead, situation), result: null, isJudged: true };
  expect(reviewChoice(lookahead, choice)!.mistake).toBeNull();
});

test('a reviewer is told the same whatever the enemy has hidden', () => {
  const match = midGame('rocket-strike');
  const { endTurn } = lookaheadFor(match).definition.ai.defenceRules;
  const elsewhere = branchOf(match, match.log.length, 0, 9);
  expect(elsewhere.state).not.toEqual(match.state);
  const [here, there] = [match, elsewhere].map((world) => {
    world.play(endTurn);
    return [...choicesOf(world, () => true)].at(-1)![1];
  });
  expect(there).toEqual(here);
});
