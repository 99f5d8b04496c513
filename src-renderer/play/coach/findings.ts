import * as v from 'valibot';
import type { Seat } from '#worker/core/game.ts';
import type { Decision } from '#worker/core/turns.ts';
import type { Verdict } from '#worker/protocol/search.ts';

export const findingSchema = v.object({
  seat: v.number(),
  turn: v.number(),
  /** Where the costliest decision of the turn starts in the log. */
  start: v.number(),
  end: v.number(),
  chance: v.number(),
  loss: v.number(),
  luck: v.number(),
  better: v.array(v.number()),
});

/** What a review says of one seat's turn. The figures are those of a `Verdict`. */
export type Finding = v.InferOutput<typeof findingSchema>;

/** Below this, a loss is within the reviewer's own noise. */
const SMALLEST_MISTAKE = 0.02;
const MARKED_TURNS = 3;

/** One finding for each turn: its costliest decision, and the sum of its luck. */
export function findingsOf(decisions: readonly Decision[], verdicts: readonly Verdict[]): Finding[] {
  const findings: Finding[] = [];
  decisions.forEach(({ seat, turn, start, end }, index) => {
    const { chance, loss, luck, better } = verdicts[index];
    const finding = { seat, turn, start, end, chance, loss, luck, better: [...better] };
    const earlier = findings.at(-1);
    if (earlier?.seat !== seat || earlier.turn !== turn) findings.push(finding);
    else Object.assign(earlier, loss > earlier.loss && finding, { end, chance, luck: earlier.luck + luck });
  });
  return findings;
}

/** The turns of `seats` that cost the most, the worst first. */
export function costliest(findings: readonly Finding[], seats: readonly Seat[]): Finding[] {
  return findings
    .filter(({ seat, loss }) => seats.includes(seat) && loss >= SMALLEST_MISTAKE)
    .sort((a, b) => b.loss - a.loss)
    .slice(0, MARKED_TURNS);
}

/** What luck added to a seat's winning chance over the whole game, in its own turns and the other's. */
export function luckOf(findings: readonly Finding[], seat: Seat): number {
  return findings.reduce((sum, finding) => sum + (finding.seat === seat ? finding.luck : -finding.luck), 0);
}
