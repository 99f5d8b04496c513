import type { Remote } from 'comlink';
import { viewOf, type Action } from '#worker/core/game.ts';
import type { Headers } from '#worker/core/headers.ts';
import type { Match } from '#worker/core/match.ts';
import { publicHeaders } from '#worker/core/opening.ts';
import type { Decision } from '#worker/core/turns.ts';
import type { Choice, Goal, Hint, Mistake, Rebuttal } from '#worker/protocol/coach.ts';
import type { CoachCalls } from '#worker/protocol/search.ts';
import { pool } from './pool.ts';

type Made = Pick<Decision, 'start' | 'seat' | 'actions'>;

/** The coach is told what any search is: the public headers and the chooser's view. */
async function consult<Result>(
  match: Match,
  { start, seat, actions }: Made,
  signal: AbortSignal,
  call: (coach: Remote<CoachCalls>, headers: Headers, choice: Choice) => Promise<Result>,
): Promise<Result> {
  const { game, opening, log } = match;
  const view = viewOf(game, opening.setup, start === log.length ? match.state : match.stateAt(start), seat);
  const choice = { view, actions, position: start };
  return pool.channels[0].callAtLength((coach) => call(coach, publicHeaders(opening), choice), signal);
}

export function explain(match: Match, actions: readonly Action[], signal: AbortSignal): Promise<Hint> {
  const plan = { start: match.log.length, seat: match.actor, actions };
  return consult(match, plan, signal, (coach, headers, choice) => coach.explain(headers, choice));
}

export function objectionTo(match: Match, made: Made, signal: AbortSignal): Promise<Mistake | null> {
  return consult(match, made, signal, (coach, headers, choice) => coach.objectTo(headers, choice));
}

export function rebuttalOf(
  match: Match,
  made: Made,
  { goal, solution }: { goal: Goal; solution: readonly Action[] },
  signal: AbortSignal,
): Promise<Rebuttal | null> {
  return consult(match, made, signal, (coach, headers, choice) =>
    coach.rebut(headers, goal, choice, solution),
  );
}
