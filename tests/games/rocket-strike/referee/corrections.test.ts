import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MINUTE, timeAt } from '#worker/games/rocket-strike/referee/clock.ts';
import { withAlertsRenewed, withLayout, withTimes } from '#worker/games/rocket-strike/referee/corrections.ts';
import { withEntry, type EventPlan } from '#worker/games/rocket-strike/referee/journal.ts';
import {
  firstReading,
  isJump,
  withJump,
  withJumpLeftOut,
  withJumpSettled,
} from '#worker/games/rocket-strike/referee/jumps.ts';
import { isAlert } from '#worker/games/rocket-strike/referee/replay.ts';
import { LAYOUTS, NOON, ScriptedEvent } from './scripted-event.ts';

const DAY = 24 * 60;
const moment = (minute: number) => NOON + minute * MINUTE;

/** The phase and the minute, as either window reads them off the board. */
function clock(desk: ScriptedEvent, minute: number) {
  const shown = desk.board(minute).clock;
  return `${shown.phase} ${timeAt(shown, moment(minute)) / MINUTE}`;
}

function jump(desk: ScriptedEvent, from: number, to: number) {
  const reading = { from: moment(from), to: moment(to), passed: 0 };
  if (isJump(desk.journal, reading)) desk.journal = withJump(desk.journal, reading);
}

function setTime(desk: ScriptedEvent, minute: number, to: number) {
  desk.journal = withEntry(desk.journal, { kind: 'set-time', time: to * MINUTE }, moment(minute));
}

function changeTimes(desk: ScriptedEvent, minute: number, changes: Partial<EventPlan['minutes']>) {
  const minutes = { ...desk.at(minute).field.plan.minutes, ...changes };
  desk.journal = withTimes(desk.journal, minutes, moment(minute));
}

describe('a jump of the computer’s clock', () => {
  test('back: the match and its timers carry on', () => {
    const desk = new ScriptedEvent('25: gas');
    jump(desk, 30, -30);
    expect([clock(desk, -30), clock(desk, -28)]).toEqual(['running 30', 'running 32']);
    expect(desk.alerts(-25)).toEqual(['-25: gas-cleared']);
    expect(desk.journal.jump?.by).toBe(-60 * MINUTE);
  });

  test('back: a match that has run its time stays over', () => {
    const desk = new ScriptedEvent();
    jump(desk, 370, 310);
    expect(clock(desk, 310)).toBe('over 360');
  });

  test('ahead: it counts until it is left out, and later entries keep their distance', () => {
    const desk = new ScriptedEvent();
    jump(desk, 30, 90);
    desk.enter('92: gas');
    expect(clock(desk, 95)).toBe('running 95');
    desk.journal = withJumpLeftOut(desk.journal);
    expect(clock(desk, 95)).toBe('running 35');
    expect(desk.board(95).gasUntil).toBe(42 * MINUTE);
    expect(desk.journal.jump).toBeUndefined();
  });

  test('a day ahead and back again: the match goes on, with the entry made meanwhile', () => {
    const desk = new ScriptedEvent();
    jump(desk, 30, 30 + DAY);
    desk.enter(`${31 + DAY}: 1 +5`);
    expect(clock(desk, 31 + DAY)).toBe('over 360');
    jump(desk, 32 + DAY, 32);
    expect([clock(desk, 33), desk.score(33)]).toEqual(['running 33', [5, 0]]);
  });

  test.each([false, true])('an hour back and put right again moves nothing; answered: %s', (isAnswered) => {
    const desk = new ScriptedEvent();
    jump(desk, 30, -30);
    if (isAnswered) desk.journal = withJumpSettled(desk.journal);
    jump(desk, -25, 35);
    expect([clock(desk, 36), desk.journal.jump]).toEqual(['running 36', undefined]);
  });

  test('a step back takes off only that much of a jump ahead', () => {
    const desk = new ScriptedEvent();
    jump(desk, 30, 90);
    jump(desk, 91, 90);
    expect([clock(desk, 90), desk.journal.jump?.by]).toEqual(['running 90', 59 * MINUTE]);
    desk.journal = withJumpLeftOut(desk.journal);
    expect(clock(desk, 90)).toBe('running 31');
  });

  test('in a pause it asks nothing and moves nothing', () => {
    const desk = new ScriptedEvent('10: pause');
    jump(desk, 20, 20 + DAY);
    jump(desk, 21 + DAY, -60);
    desk.enter('-59: resume');
    expect([clock(desk, -54), desk.journal.jump]).toEqual(['running 15', undefined]);
  });

  test('while the app is closed it is noticed on opening, but a quick restart is not', () => {
    const { journal } = new ScriptedEvent('5: gas');
    const notices = (seenAt: number | undefined, minute: number) =>
      isJump(journal, firstReading({ ...journal, seenAt }, moment(minute)));
    expect([100, 101, 40, DAY].map((minute) => notices(moment(100), minute))).toEqual([
      false,
      false,
      true,
      true,
    ]);
    expect([DAY, 2].map((minute) => notices(undefined, minute))).toEqual([false, true]);
  });

  test('any run of jumps that are left out leaves the time that was really played', () => {
    const leap = fc.integer({ min: -3 * DAY, max: 3 * DAY });
    const steps = fc.array(fc.tuple(fc.nat(30), leap), { maxLength: 10 });
    const keepsTime = fc.property(steps, (taken) => {
      const desk = new ScriptedEvent();
      let [now, played] = [0, 0];
      for (const [wait, by] of taken) {
        [now, played] = [now + wait, played + wait];
        jump(desk, now, (now += by));
        desk.enter(`${now}: 1 +1`);
        desk.journal = withJumpLeftOut(desk.journal);
        expect(clock(desk, now)).toBe(`running ${played}`);
      }
    });
    fc.assert(keepsTime, { seed: 1, numRuns: 30 });
  });
});

describe('the match time', () => {
  test('is not ended by an entry made a day ahead, once that is struck out', () => {
    const desk = new ScriptedEvent(`${DAY}: 1 +5`);
    desk.strike(1);
    expect(desk.enter('30: 1 s h2')).toBeNull();
    expect([clock(desk, 31), desk.score(31)]).toEqual(['running 31', [10, 0]]);
  });

  test('can be set back after the end, which striking out undoes', () => {
    const desk = new ScriptedEvent(`10: 1 s h2\n${DAY}: 1 +5`);
    setTime(desk, DAY + 1, 40);
    expect([clock(desk, DAY + 3), desk.score(DAY + 3)]).toEqual(['running 42', [15, 0]]);
    expect(desk.at(DAY + 3).timeline.map(({ time }) => time / MINUTE)).toEqual([0, 10, 40, 40]);
    desk.strike(3);
    expect(clock(desk, DAY + 3)).toBe('over 360');
  });

  test('can be set ahead in a pause, and what fell due is raised', () => {
    const desk = new ScriptedEvent('1: gas\n5: pause');
    setTime(desk, 6, 20);
    expect(clock(desk, 50)).toBe('paused 20');
    expect(desk.alerts(50)).toEqual([expect.stringContaining('gas-cleared')]);
  });

  test('set back, it raises dismissed alerts again in their turn', () => {
    const desk = new ScriptedEvent('1: gas');
    const dismissed = desk
      .at(DAY)
      .timeline.filter(isAlert)
      .map(({ id }) => id);
    const before = (desk.journal = { ...desk.journal, dismissed });
    setTime(desk, DAY, 30);
    expect(withAlertsRenewed(before, desk.journal, moment(DAY)).dismissed).toEqual(['660000 gas-cleared']);
  });
});

describe('changed times', () => {
  test('hold for later entries, and the radar still answers in order', () => {
    const desk = new ScriptedEvent('0: 1 h\n0: 1 ? h2\n0: gas', { immunity: 0 });
    changeTimes(desk, 1, { radar: 5, repair: 10, gas: 30 });
    for (const line of ['2: 1 ? a1', '2: 2 r mortar', '21: 1 ? h3']) expect(desk.enter(line)).toBeNull();
    expect(desk.alerts(40)).toEqual([
      '10: gas-cleared',
      '12: repaired',
      '20: answered occupied',
      '20: answered empty',
      '26: answered occupied',
    ]);
  });

  test('bring back a match that was made too short', () => {
    const desk = new ScriptedEvent('', { match: 10 });
    changeTimes(desk, 12, { match: 360 });
    expect(clock(desk, 13)).toBe('running 13');
    desk.strike(1);
    expect(clock(desk, 13)).toBe('over 10');
  });
});

test('a mended layout judges every shot again, and renews a radar answer that it changes', () => {
  const desk = new ScriptedEvent('0: 2 h\n0: 2 ? b1\n0: 2 ? c1\n1: 2 r b1\n2: 1 s h2');
  const before = { ...desk.journal, dismissed: ['1200000 answered 1 1', '1200000 answered 1 2'] };
  desk.journal = withLayout(before, 0, LAYOUTS[0]!.replace('A1-D1', 'C1-F1'), moment(25));
  expect([clock(desk, 26), desk.score(26)]).toEqual(['running 26', [10, 10]]);
  expect(withAlertsRenewed(before, desk.journal, moment(25)).dismissed).toEqual(['1200000 answered 1 2']);
  desk.strike(6);
  expect(desk.score(26)).toEqual([10, 30]);
});
