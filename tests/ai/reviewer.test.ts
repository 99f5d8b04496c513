import { expect, test } from 'vitest';
import { calibrate } from '#worker/ai/calibration.ts';
import { Reviewer } from '#worker/ai/reviewer.ts';
import { Engines } from '#worker/ai/search/engines.ts';
import { branchOf } from '#worker/core/branch.ts';
import type { Match } from '#worker/core/match.ts';
import { decisionsOf, type Decision } from '#worker/core/turns.ts';
import { aiFor } from '#worker/games/ai-registry.ts';
import { parseRecord } from '#worker/records/record.ts';
import { costliest, findingsOf } from '#renderer/play/coach/findings.ts';
import { blunderIn } from '../core/positions.ts';
import { GAME_IDS, scriptedMatch } from '../core/records.ts';

const engines = new Engines();

function verdictOn(match: Match, { start, end, actions }: Decision) {
  const review = new Reviewer(aiFor(match.game), match.opening.setup);
  return review.review(
    { before: match.stateAt(start), actions, after: match.stateAt(end), seed: start },
    engines,
  );
}

test('calibration leaves certainty and an even game alone', () => {
  expect([0, 0.5, 1].map((chance) => calibrate(chance, { slope: 2, bias: 0 }))).toEqual([0, 0.5, 1]);
  expect(calibrate(0.75, { slope: 2, bias: 0 })).toBeCloseTo(0.9);
  expect(calibrate(0.5, { slope: 1, bias: Math.log(3) })).toBeCloseTo(0.75);
});

test('a turn is judged on what its player could know', () => {
  const match = scriptedMatch('rocket-strike', 1);
  const decision = decisionsOf(match).find(({ turn }) => turn === 12)!;
  match.rewind(decision.start);
  const elsewhere = branchOf(match, decision.start, decision.seat, 9);
  const [here, there] = [match, elsewhere].map((world) =>
    verdictOn(world, { ...decision, end: decision.start }),
  );
  expect({ loss: there.loss, better: there.better }).toEqual({ loss: here.loss, better: here.better });
});

test.each(GAME_IDS)('a review marks the blunder planted in a game of %s as the costliest turn', (gameId) => {
  const { record, seat, turn } = blunderIn(gameId);
  const { match } = parseRecord(record, 0);
  // Only the turns around it are judged, to keep the test quick.
  const decisions = decisionsOf(match).filter(
    (near) => near.seat === seat && Math.abs(near.turn - turn) <= 2,
  );
  const [worst] = costliest(
    findingsOf(
      decisions,
      decisions.map((decision) => verdictOn(match, decision)),
    ),
    [seat],
  );
  expect(worst).toMatchObject({ seat, turn });
  expect(worst.loss).toBeGreaterThan(0.15);
});
