import type { Gesture, Json } from '../../src-main/bridge.ts';
import { Match } from '../../src-worker/rules/match.ts';
import { whyIllegal } from '../../src-worker/rules/notation.ts';
import type { Opening } from '../../src-worker/rules/opening.ts';
import type { Phrase } from '../../src-worker/rules/phrase.ts';
import { RESIGN, type Action } from '../../src-worker/rules/rules.ts';
import { fillIn, holds, ordersAt, type Position } from './facts.ts';
import { isTask, LEARNER, wholePattern, type Clicks, type Task, type Tutorial } from './tutorial.ts';
import { tutorialWords as words } from './words.ts';

/** A position, with the step that its gestures have led to. */
export interface StepPosition extends Position {
  readonly index: number;
  /** True until a gesture is made in the step. */
  readonly isStart: boolean;
  /** Of the task in which the last gesture was made. */
  readonly reply?: Task['reply'];
}

/** The first task from `index` on, or the number of steps if there is none. */
export function nextTaskIndex({ steps }: Tutorial, index: number): number {
  const found = steps.findIndex((step, at) => at >= index && isTask(step));
  return found < 0 ? steps.length : found;
}

/** Where a gesture leads that left `match` and `note`. It may complete several tasks in a row. */
function positionAfter(before: StepPosition, match: Match, note: Json = before.note): StepPosition {
  const { tutorial } = before;
  const { steps } = tutorial;
  const position = { tutorial, match, note };
  const from = nextTaskIndex(tutorial, before.index);
  const open = steps.findIndex((step, at) => at >= from && !(isTask(step) && holds(position, step.until)));
  const index = open < 0 || match.outcome?.winner === LEARNER ? steps.length : open;
  const task = steps[from];
  return { ...position, index, isStart: index > from, reply: isTask(task) ? task.reply : undefined };
}

/** A standing order would go on to make the moves of later steps, so only a task that asks for one takes it. */
function givesUnaskedOrder(before: StepPosition, after: StepPosition): boolean {
  const task = before.tutorial.steps[nextTaskIndex(before.tutorial, before.index)];
  const standing = ordersAt(before);
  const isAsked = isTask(task) && 'orders' in task.until;
  return !isAsked && ordersAt(after).some((order) => !standing.includes(order));
}

/** Why a gesture is not what the step asks for, whatever would come of it. */
function whyUnasked(before: StepPosition, after: StepPosition): Phrase | null {
  const step = before.tutorial.steps[before.index];
  const entries = after.match.log.slice(before.match.log.length).filter(({ actor }) => actor === LEARNER);
  const lines = entries.map(({ text }) => text);
  if (entries.some(({ action }) => action === RESIGN)) return words.noResigning;
  if (!isTask(step)) return words.readFirst;
  if (givesUnaskedOrder(before, after)) return step.advice ?? words.noOrders;
  if (after.index > before.index) return null;
  if (step.allow && wholePattern(fillIn(before, step.allow)).test(lines.join('; '))) return null;
  return lines.includes('end') ? words.stepFirst : (step.advice ?? words.otherMove);
}

/** A copy of `match` with the actions and their dice played, or null if one is illegal. */
function played(match: Match, actions: readonly Action[]): Match | null {
  const fork = match.fork();
  for (const action of actions) {
    if (whyIllegal(fork.game, fork.state, action)) return null;
    fork.play(action);
    fork.rollDice();
  }
  return fork;
}

/** What the side to act would bring about by `clicks`. Null if the screen or the rules would refuse. */
function clicked(position: Position, clicks: Clicks): { match: Match; note?: Json } | null {
  const { tutorial, match, note } = position;
  const targets = clicks.map((click) => fillIn(position, click));
  const input = tutorial.inputOf(targets, match.view(match.actor), match.actor === LEARNER ? note : null);
  const after = input && played(match, input.actions);
  return after && { match: after, note: input.note };
}

/** The learner's next turn, after as much of the written reply as can be played. Null if it does not come. */
export function afterReply(position: StepPosition): StepPosition | null {
  let match = position.match.fork();
  match.rollDice();
  for (const clicks of position.reply ?? []) {
    if (match.actor === LEARNER || match.outcome) break;
    match = clicked({ ...position, match }, clicks)?.match ?? match;
  }
  return match.actor === LEARNER ? { ...position, match } : null;
}

/** The first gesture of the shortest way through the task after which the tutorial can be finished. */
export function nextClicks(start: StepPosition): Clicks | null {
  const task = start.tutorial.steps[start.index];
  if (!isTask(task)) return null;
  const ways: { before: StepPosition; moves: readonly Clicks[]; first?: Clicks }[] = [
    { before: start, moves: task.moves },
  ];
  for (const { before, moves, first } of ways) {
    for (const [at, clicks] of moves.entries()) {
      const result = clicked(before, clicks);
      const after = result && positionAfter(before, result.match, result.note);
      if (!after || whyUnasked(before, after)) continue;
      if (after.index === start.index) {
        const next = afterReply(after);
        if (next) ways.push({ before: next, moves: moves.slice(at + 1), first: first ?? clicks });
      } else if (canFinish(after)) return (first ?? clicks).map((click) => fillIn(start, click));
    }
  }
  return null;
}

/** Plays the rest of the tutorial by its own moves, and checks each step's claims on the way. */
export function canFinish(position: StepPosition): boolean {
  const step = position.tutorial.steps.at(position.index);
  if (!step) return true;
  const next = afterReply(position);
  if (!next || (next.isStart && !holds(next, step.claims))) return false;
  return isTask(step) ? nextClicks(next) !== null : canFinish({ ...next, index: next.index + 1 });
}

/** Where the learner's legal gesture leads, which left `match` and perhaps a new `note`, or why it is refused. */
export function judgeGesture(
  before: StepPosition,
  match: Match,
  note?: Json,
): { after: StepPosition; refusal: Phrase | null } {
  const after = positionAfter(before, match, note);
  const step = before.tutorial.steps[before.index];
  const deadEnd = (isTask(step) && step.advice) || words.deadEnd;
  return { after, refusal: whyUnasked(before, after) ?? (canFinish(after) ? null : deadEnd) };
}

/** A position of a game, and how many gestures led to it. */
export type PastPosition = StepPosition & { readonly cursor: number };

/**
 * The positions in which the learner made each gesture, and then the present one. It stops short of a standing
 * order that was not asked for, which only a game saved under an earlier script can hold.
 */
export function retrace(tutorial: Tutorial, opening: Opening, gestures: readonly Gesture[]): PastPosition[] {
  const past: PastPosition[] = [];
  let position: StepPosition = { tutorial, match: new Match(opening), note: null, index: 0, isStart: true };
  for (const [cursor, { seat, actions, note }] of gestures.entries()) {
    const match = position.match.fork();
    for (const line of actions) match.playText(line);
    if (seat !== LEARNER || position.match.log.length < tutorial.prelude.length) {
      position = { ...position, match };
      continue;
    }
    past.push({ ...position, cursor });
    const after = positionAfter(position, match, note);
    if (givesUnaskedOrder(position, after)) return past;
    position = after;
  }
  return [...past, { ...position, cursor: gestures.length }];
}
