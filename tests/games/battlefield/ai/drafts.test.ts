import { expect, test } from 'vitest';
import { Random } from '#worker/core/random.ts';
import { evaluate } from '#worker/games/battlefield/ai/evaluation.ts';
import { HalfEditor } from '#worker/games/battlefield/ai/half-editor.ts';
import { battlefieldAi } from '#worker/games/battlefield/ai/index.ts';
import { Replies } from '#worker/games/battlefield/ai/replies.ts';
import { ScriptedPolicy } from '#worker/games/battlefield/ai/script.ts';
import { STANCES } from '#worker/games/battlefield/ai/stances.ts';
import { midGame } from '#tests/core/positions.ts';
import { Battle } from '../rules/battle.ts';

/** The part of the whole budget that each of a plan’s questions gets. */
function spending(seconds: number) {
  const match = midGame('battlefield');
  const bot = battlefieldAi.createBot(match.opening.setup as never);
  const plan = bot.plan(match.view(0) as never, new Random(1), seconds);
  const parts: number[] = [];
  let left = 1;
  for (let step = plan.next(); !step.done; step = plan.next(0)) {
    parts.push(left * step.value.share);
    left *= 1 - step.value.share;
  }
  return parts;
}

test('more time buys more questions, up to a limit', () => {
  const [hurried, normal, hard, longest] = [0, 0.3, 1, 60].map((seconds) => spending(seconds).length);
  expect(normal).toBeGreaterThan(3 * hurried);
  expect(hard).toBeGreaterThan(2.5 * normal);
  expect(longest).toBeLessThan(1.5 * hard);
});

test.each([0.3, 1])('in %s seconds, every question gets a part, and all of the budget is used', (seconds) => {
  const parts = spending(seconds);
  expect(Math.min(...parts)).toBeGreaterThan(0.001);
  expect(parts.reduce((sum, part) => sum + part)).toBeCloseTo(1);
});

test('the choice among drafts meets the best reply to each, and no older one', () => {
  const { match } = new Battle('spearmen 20, archers 12', 'riders 12, archers 16, clubmen 20', {
    'Start-A': '33 22',
    'Start-B': '37 28 39',
  });
  const policy = new ScriptedPolicy();
  const outcomes = STANCES.slice(0, 4).map((stance) => {
    const state = match.state.slice();
    policy.finishHalf(state, stance);
    return state;
  });
  const replies = new Replies(policy, evaluate);
  const stale = [];
  replies.drafts = [stale];
  replies.answerAll(outcomes, new Random(1));
  expect(replies.drafts).not.toContain(stale);
  for (const outcome of outcomes) {
    const editor = new HalfEditor(outcome, policy, STANCES[0], evaluate);
    const best = Math.max(...replies.drafts.map((draft) => editor.tryOut(draft).promise));
    expect(best).toBeGreaterThan(editor.tryOut([]).promise);
  }
});
