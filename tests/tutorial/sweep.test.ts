import { describe, expect, test, vi } from 'vitest';
import { whyIllegal } from '#worker/core/notation.ts';
import { Random } from '#worker/core/random.ts';
import { games } from '#worker/games/registry.ts';
import { factAt, fillIn } from '#renderer/tutorial/facts.ts';
import {
  afterReply,
  givesUnaskedOrder,
  judgeGesture,
  nextClicks,
  type StepPosition,
} from '#renderer/tutorial/rehearsal.ts';
import { isTask, type Input } from '#renderer/tutorial/tutorial.ts';
import { everyInput, inputOf } from './screens.ts';
import { matchAfterPrelude, tutorials } from './tutorials.ts';

/** How many learners stray at every step. The other two tutorials leave them hardly any choice. */
const STRAY_LEARNERS: Record<string, number> = process.env.FULL_SWEEP
  ? { battlefield: 40, leviathan: 40, 'steam-diesel': 3, 'rocket-strike': 10 }
  : { battlefield: 1, leviathan: 4 };

// Battlefield's Auto draws a seed.
const seeds = new Random(1);
vi.spyOn(crypto, 'getRandomValues').mockImplementation((list) =>
  (list as Uint32Array).fill(seeds.below(1000)),
);

function startOf(id: string): StepPosition {
  return { tutorial: tutorials[id], match: matchAfterPrelude(id), note: null, index: 0, isStart: true };
}

const isOver = ({ tutorial, index }: StepPosition) => index >= tutorial.steps.length;
const story = ({ match, index }: StepPosition) =>
  `step ${index + 1}, after ${match.log
    .slice(-12)
    .map(({ text }) => text)
    .join('; ')}`;

/** Waits for the reply, and reads the step as the learner would find it. */
function arrive(position: StepPosition): StepPosition {
  if (isOver(position)) return position;
  const arrived = afterReply(position)!;
  expect(arrived, story(position)).not.toBeNull();
  const { claims } = arrived.tutorial.steps[arrived.index];
  for (const [query, pattern] of Object.entries(arrived.isStart ? claims : {}))
    expect(factAt(arrived, query), `“${query}” at ${story(arrived)}`).toMatch(pattern);
  return arrived;
}

/** Null if the rules themselves refuse it. */
function attempt(position: StepPosition, { actions, note }: Input) {
  const match = position.match.fork();
  for (const action of actions) {
    if (whyIllegal(match.game, match.state, action)) return null;
    match.play(action);
    match.rollDice();
  }
  return judgeGesture(position, match, note);
}

/** Presses Next, or clicks on the real screen wherever the ring goes. */
function followRing(position: StepPosition): StepPosition {
  if (!isTask(position.tutorial.steps[position.index]))
    return arrive({ ...position, index: position.index + 1 });
  const clicks = nextClicks(position);
  const input = clicks && inputOf(position, clicks);
  const verdict = input && attempt(position, input);
  expect(verdict?.refusal, `${clicks} at ${story(position)}`).toBeNull();
  return arrive(verdict!.after);
}

function keyOf({ match, note, index }: StepPosition) {
  return JSON.stringify([index, note, { ...(match.state as object), map: 0, setup: 0 }]);
}

/** The step and clicks of the gestures that meet a task's `until`, but that its text rules out. */
const RULED_OUT: Record<string, RegExp> = {
  battlefield: /^[234] auto$/,
  'steam-diesel': /^3 .* command-ferry |^4 .* hex-8,7$/,
};

describe.each(games.map(({ id }) => id))(
  'the tutorial of %s',
  process.env.FULL_SWEEP ? { timeout: 0 } : {},
  (id) => {
    const finishable = new Set<string>();
    const swept = new Map<string, StepPosition[]>();
    const offered = new Map<string, ReturnType<typeof everyInput>>();

    /** A step that is only read leaves the position to the next. */
    function inputsAt(position: StepPosition) {
      const key = keyOf({ ...position, index: 0 });
      if (!offered.has(key)) offered.set(key, everyInput(position));
      return offered.get(key)!;
    }

    function finish(position: StepPosition) {
      if (isOver(position) || finishable.has(keyOf(position))) return;
      finish(followRing(position));
      finishable.add(keyOf(position));
    }

    /** Tries every gesture, finishes the tutorial after each that is accepted, and returns where those led. */
    function sweep(position: StepPosition): StepPosition[] {
      const known = swept.get(keyOf(position));
      if (known) return known;
      const accepted = inputsAt(position).flatMap((input) => {
        const verdict = attempt(position, input);
        if (!verdict) return [];
        const { after, refusal } = verdict;
        if (!refusal) return arrive(after);
        const isAsked = after.index > position.index && isTask(position.tutorial.steps[position.index]);
        if (isAsked && !givesUnaskedOrder(position, after))
          expect(`${position.index + 1} ${input.clicks.join(' ')}`, story(position)).toMatch(
            RULED_OUT[id] ?? /^$/,
          );
        return [];
      });
      accepted.forEach(finish);
      swept.set(keyOf(position), accepted);
      return accepted;
    }

    test('is true at every step of its own moves', () => {
      let position = arrive(startOf(id));
      for (const [index, step] of tutorials[id].steps.entries()) {
        expect(position.index, story(position)).toBe(index);
        if (!isTask(step)) position = arrive({ ...position, index: index + 1 });
        for (const clicks of isTask(step) ? step.moves : []) {
          if (position.index > index) break;
          const input = inputOf(
            position,
            clicks.map((click) => fillIn(position, click)),
          );
          position = arrive(attempt(position, input!)!.after);
        }
      }
      expect(isOver(position)).toBe(true);
    });

    test('can be finished after any gesture at any step', () => {
      for (let position = arrive(startOf(id)); !isOver(position); position = followRing(position)) {
        const accepted = sweep(position);
        expect(accepted.length > 0, story(position)).toBe(isTask(position.tutorial.steps[position.index]));
      }
    });

    if (!(id in STRAY_LEARNERS)) return;
    test('can be finished after any gesture of a learner who strays at every step', () => {
      const random = new Random(7);
      for (let walk = 0; walk < STRAY_LEARNERS[id]; walk++) {
        let position = arrive(startOf(id));
        while (!isOver(position)) {
          const accepted = isTask(position.tutorial.steps[position.index])
            ? sweep(position)
            : [followRing(position)];
          expect(accepted, story(position)).not.toEqual([]);
          position = accepted[random.below(accepted.length)];
        }
      }
    });
  },
);
