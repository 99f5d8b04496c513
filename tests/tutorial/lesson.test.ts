import { describe, expect, test, vi } from 'vitest';
import type { NewGame, Progress } from '../../src-main/bridge.ts';
import { settings } from '../../src-renderer/app/settings.svelte.ts';
import type { Front } from '../../src-renderer/play/front.ts';
import { historyOf, newGameOf } from '../../src-renderer/play/saves.ts';
import { COMPUTER, seatsAgainst } from '../../src-renderer/play/seats.ts';
import { Table } from '../../src-renderer/play/table.svelte.ts';
import { Lesson, STEP_EXTRA } from '../../src-renderer/tutorial/lesson.svelte.ts';
import { isTask, type Clicks } from '../../src-renderer/tutorial/tutorial.ts';
import { tutorialWords as words } from '../../src-renderer/tutorial/words.ts';
import { released, type ReleasedTutorial } from './release-1.ts';
import { inputOf } from './screens.ts';
import { matchAfterPrelude, tutorials } from './tutorials.ts';

let stored: NewGame;
vi.mock('../../src-renderer/app/bridge.ts', () => ({
  ask: async (_name: string, { from, gestures, cursor, extras }: Progress) => {
    stored = { ...stored, cursor, extras, gestures: [...stored.gestures.slice(0, from), ...gestures] };
  },
}));
settings.current = { ...settings.current, animation: false, sound: false };

/** A real table and lesson, on a library that holds one game. */
class Learner {
  readonly table: Table;
  readonly lesson: Lesson;

  constructor(saved: NewGame) {
    const history = historyOf((stored = saved));
    const front = { game: history.match.game, cue: () => ({}) } as unknown as Front;
    this.table = new Table(front, { ...saved, id: 1 }, history);
    this.table.director = this.lesson = new Lesson(this.table, tutorials[saved.game]);
    // Once the tutorial is over the computer would think, which needs workers.
    vi.spyOn(this.table.computer, 'takeTurn').mockReturnValue(new Promise(() => {}));
  }

  get lines() {
    return this.table.log.map(({ text }) => text);
  }

  async settle() {
    await vi.waitFor(() => expect(this.table.isSettled || !this.lesson.step).toBe(true), {
      interval: 1,
      timeout: 60_000,
    });
    await this.table.saver.idle;
    return this;
  }

  /** The refusal, or null. */
  async click(...clicks: Clicks) {
    const { actions, note } = inputOf(this.table, clicks)!;
    const isAccepted = await this.table.perform(actions, note);
    await this.settle();
    return isAccepted ? null : this.table.refusal!.phrase;
  }

  /** Steps count from 1, as on the screen. */
  async followRing(until = this.lesson.tutorial.steps.length + 1) {
    const { lesson } = this;
    while (lesson.index + 1 < until) {
      if (isTask(lesson.step)) expect(await this.click(...lesson.targets)).toBeNull();
      else lesson.next();
    }
    return this.settle();
  }

  async restartStep() {
    this.lesson.restartStep();
    await this.settle();
  }
}

function open(saved: NewGame) {
  const learner = new Learner(saved);
  learner.table.resume();
  return learner.settle();
}

function newTutorial(id: string) {
  const match = matchAfterPrelude(id);
  const seats = seatsAgainst(match.game, 0, COMPUTER);
  return newGameOf(match, { title: id, seats, extras: { [STEP_EXTRA]: 0 } });
}

const atStep = async (id: string, step: number) => (await open(newTutorial(id))).followRing(step);

describe('a move off the ring', () => {
  test.each([
    ['battlefield', 6, ['cell-33', 'cell-35'], 7],
    ['steam-diesel', 5, ['hex-6,7', 'hex-12,7'], 7],
  ])('goes on if it does what the words ask: %s, step %i', async (id, step, clicks, next) => {
    const learner = await atStep(id, step);
    expect(await learner.click(...clicks)).toBeNull();
    expect(learner.lesson.index + 1).toBe(next);
  });

  test.each([
    ['steam-diesel', 4, ['hex-6,9', 'hex-8,7'], /pale tank’s row/],
    ['steam-diesel', 9, ['hex-6,6', 'hex-14,5'], /well on 7,3/],
    ['steam-diesel', 11, ['hex-5,12', 'hex-13,12'], /press Ferry/],
    ['rocket-strike', 2, ['roster-1', 'errand-shells'], /standing order/],
    ['rocket-strike', 4, ['roster-2', 'errand-rocket'], /standing order/],
    ['leviathan', 3, ['end-turn'], /end the turn yet/],
    ['leviathan', 2, ['build-generator', 'cell-e4'], /needs no move/],
  ])('is otherwise refused with its reason: %s, step %i', async (id, step, clicks, reason) => {
    const learner = await atStep(id, step);
    const before = stored;
    expect((await learner.click(...clicks))?.en).toMatch(reason);
    expect(learner.lesson.index + 1).toBe(step);
    expect(learner.table.gestures).toEqual(before.gestures);
    expect(stored).toBe(before);
  });
});

test('the amplifier cannot burn the energy that the gun needs', async () => {
  const learner = await atStep('leviathan', 15);
  for (const cell of ['e4', 'g4', 'f4', 'f4']) expect(await learner.click(`cell-${cell}`)).toBeNull();
  expect((await learner.click('cell-f4'))?.en).toMatch(/too little energy/);
  expect(learner.lesson.targets).toEqual(['cell-f3', 'cell-g3']);
});

test('a step is begun again after the app is restarted, past a turn that has ended', async () => {
  const first = await atStep('steam-diesel', 10);
  const atStart = first.lines;
  await first.click('end-turn');
  await first.click('carry-on');

  const learner = await open(stored);
  expect(learner.lines.length).toBeGreaterThan(atStart.length);
  await learner.restartStep();
  expect(learner.lines).toEqual(atStart);
  expect((await open(stored)).lesson.index + 1).toBe(10);
});

test('undo stays within the step', async () => {
  const learner = await atStep('leviathan', 15);
  const atStart = learner.lines;
  await learner.click('cell-f4');
  learner.table.undo();
  await learner.settle();
  expect(learner.lines).toEqual(atStart);
  expect(learner.table.undoBar).toBe(words.noUndo);
});

describe('a tutorial that release 1 saved', () => {
  function saveOf({ headers, gestures }: ReleasedTutorial, cursor = gestures.length) {
    const step = cursor > 0 ? gestures[cursor - 1].step : 0;
    const save = { headers, cursor, gestures: gestures.slice(0, cursor), extras: { [STEP_EXTRA]: step } };
    return { step, save: { ...newTutorial(headers.Game), ...save } };
  }
  const samples = released.map((sample) => [sample.headers.Game, sample.name, sample] as const);

  test.each(samples.filter(([, name]) => name === 'by the ring'))(
    'goes on from each step: %s',
    (id, _, sample) => {
      for (let cursor = newTutorial(id).cursor; cursor <= sample.gestures.length; cursor++) {
        const { step, save } = saveOf(sample, cursor);
        const { lesson } = new Learner(save);
        expect([lesson.index, lesson.isStuck], `after ${cursor} gestures`).toEqual([step, false]);
      }
    },
  );

  test.each(samples.filter(([, name]) => name !== 'by the ring'))(
    'opens whole and is finished: %s, %s',
    async (_id, _name, sample) => {
      const learner = await open(saveOf(sample).save);
      expect(learner.lines).toEqual(sample.gestures.flatMap(({ actions }) => actions));
      if (learner.lesson.isStuck) await learner.restartStep();
      await learner.followRing();
      expect(stored.extras[STEP_EXTRA]).toBe(learner.lesson.tutorial.steps.length);
    },
  );

  test('in a dead end, refuses every move and goes back no further than it must', async () => {
    const learner = await open(saveOf(released.find(({ name }) => name.includes('amplifier'))!).save);
    expect(await learner.click('end-turn')).toBe(words.stuck);
    await learner.restartStep();
    expect([learner.lesson.index + 1, learner.lines.at(-1)]).toEqual([15, 'build gun f3']);
  });
});
