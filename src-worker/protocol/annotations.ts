import * as v from 'valibot';
import { viewOf, type Seat } from '#worker/core/game.ts';
import type { Match } from '#worker/core/match.ts';
import { ReplayIndex } from '#worker/core/replay-index.ts';
import { decisionsOf, type Decision } from '#worker/core/turns.ts';
import { verdictSchema, type PlayedChoice, type Verdict } from './coach.ts';

export const annotationSchema = v.object({
  ...verdictSchema.entries,
  seat: v.number(),
  turn: v.number(),
  start: v.number(),
  end: v.number(),
  actions: v.array(v.number()),
});

/** What a review says of one decision. */
export type Annotation = v.InferOutput<typeof annotationSchema>;

/** A match's decisions, each with all that a reviewer is told of it: its player's views, and no secret. */
export function* choicesOf(
  match: Match,
  isJudged: (decision: Decision) => boolean,
): Generator<[Decision, PlayedChoice]> {
  const index = new ReplayIndex(match);
  for (const decision of decisionsOf(match)) {
    const { start, end, seat, actions } = decision;
    const [view, result] = [start, end].map((position) =>
      viewOf(match.game, match.opening.setup, index.stateAt(position), seat),
    );
    yield [decision, { view, result, actions, position: start, isJudged: isJudged(decision) }];
  }
}

export function annotationOf(decision: Decision, verdict: Verdict): Annotation {
  return { ...decision, actions: [...decision.actions], ...verdict };
}

/** The winning chance that a decision gave away: the very drop that the graph shows. */
export function lossOf({ before, after }: Annotation): number {
  return Math.abs(before - after);
}

/** The costliest mistake of each turn, the worst first. */
export function mistakesIn(annotations: readonly Annotation[]): Annotation[] {
  return annotations
    .filter(({ mistake }) => mistake)
    .sort((one, other) => lossOf(other) - lossOf(one))
    .filter(
      (one, index, all) =>
        all.findIndex(({ seat, turn }) => seat === one.seat && turn === one.turn) === index,
    );
}

/** The good turns that were hard to find, the best first. */
export function praisedIn(annotations: readonly Annotation[]): Annotation[] {
  const gainOf = ({ praise }: Annotation): number => praise?.gain ?? 0;
  return annotations.filter(gainOf).sort((one, other) => gainOf(other) - gainOf(one));
}

/** What luck added to a seat's winning chance over the whole game, in its own turns and the other's. */
export function luckOf(annotations: readonly Annotation[], seat: Seat): number {
  return annotations.reduce(
    (sum, annotation) => sum + (annotation.seat === seat ? annotation.luck : -annotation.luck),
    0,
  );
}
