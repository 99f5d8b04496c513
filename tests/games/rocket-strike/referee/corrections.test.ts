import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MINUTE, timeAt } from '#worker/games/rocket-strike/referee/clock.ts';
import { withAlertsRenewed, withLayout, withTimes } from '#worker/games/rocket-strike/referee/corrections.ts';
import { withEntry, type Plan } from '#worker/games/rocket-strike/referee/journal.ts';
import {
  firstGlance,
  isJump,
  withJump,
  withJumpLeftOut,
  withJumpSettled,
} from '#worker/games/rocket-strike/referee/jumps.ts';
import { isAlert } from '#worker/games/rocket-strike/referee/replay.ts';
import { LAYOUTS, NOON, Tent } from './scripted-event.ts';

const DAY = 24 * 60;
const moment = (minute: number) => NOON + minute * MINUTE;

/** The phase and the minute, as either window reads them off the board. */
function clock(tent: Tent, minute: number) {
  const shown = tent.board(minute).clock;
  return `${shown.phase} ${timeAt(shown, moment(minute)) / MINUTE}`;
}

function jump(tent: Tent, from: number, to: number) {
  const glance = { from: moment(from), to: moment(to), passed: 0 };
  if (isJump(tent.journal, glance)) tent.journal = withJump(tent.journal, glance);
}

function setTime(tent: Tent, minute: number, to: number) {
  tent.journal = withEntry(tent.journal, { kind: 'set-time', time: to * MINUTE }, moment(minute));
}

function changeTimes(tent: Tent, minute: number, changes: Partial<Plan['minutes']>) {
  const minutes = { ...tent.at(minute).field.plan.minutes, ...changes };
  tent.journal = withTimes(tent.journal, minutes, moment(minute));
}

describe('a jump of the computer’s clock', () => {
  test('back: the match and its timers carry on', () => {
    const tent = new Tent('25: gas');
    jump(tent, 30, -30);
    expect([clock(tent, -30), clock(tent, -28)]).toEqual(['running 30', 'running 32']);
    expect(tent.alerts(-25)).toEqual(['-25: gas-cleared']);
    expect(tent.journal.jump?.by).toBe(-60 * MINUTE);
  });

  test('back: a match that has run its time stays over', () => {
    const tent = new Tent();
    jump(tent, 370, 310);
    expect(clock(tent, 310)).toBe('over 360');
  });

  test('ahead: it counts until it is left out, and later entries keep their distance', () => {
    const tent = new Tent();
    jump(tent, 30, 90);
    tent.enter('92: gas');
    expect(clock(tent, 95)).toBe('running 95');
    tent.journal = withJumpLeftOut(tent.journal);
    expect(clock(tent, 95)).toBe('running 35');
    expect(tent.board(95).gasUntil).toBe(42 * MINUTE);
    expect(tent.journal.jump).toBeUndefined();
  });

  test('a day ahead and back again: the match goes on, with the entry made meanwhile', () => {
    const tent = new Tent();
    jump(tent, 30, 30 + DAY);
    tent.enter(`${31 + DAY}: 1 +5`);
    expect(clock(tent, 31 + DAY)).toBe('over 360');
    jump(tent, 32 + DAY, 32);
    expect([clock(tent, 33), tent.score(33)]).toEqual(['running 33', [5, 0]]);
  });

  test.each([false, true])('an hour back and put right again moves nothing; answered: %s', (isAnswered) => {
    const tent = new Tent();
    jump(tent, 30, -30);
    if (isAnswered) tent.journal = withJumpSettled(tent.journal);
    jump(tent, -25, 35);
    expect([clock(tent, 36), tent.journal.jump]).toEqual(['running 36', undefined]);
  });

  test('a step back takes off only that much of a jump ahead', () => {
    const tent = new Tent();
    jump(tent, 30, 90);
    jump(tent, 91, 90);
    expect([clock(tent, 90), tent.journal.jump?.by]).toEqual(['running 90', 59 * MINUTE]);
    tent.journal = withJumpLeftOut(tent.journal);
    expect(clock(tent, 90)).toBe('running 31');
  });

  test('in a pause it asks nothing and moves nothing', () => {
    const tent = new Tent('10: pause');
    jump(tent, 20, 20 + DAY);
    jump(tent, 21 + DAY, -60);
    tent.enter('-59: resume');
    expect([clock(tent, -54), tent.journal.jump]).toEqual(['running 15', undefined]);
  });

  test('while the app is closed it is noticed on opening, but a quick restart is not', () => {
    const { journal } = new Tent('5: gas');
    const notices = (seenAt: number | undefined, minute: number) =>
      isJump(journal, firstGlance({ ...journal, seenAt }, moment(minute)));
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
      const tent = new Tent();
      let [now, played] = [0, 0];
      for (const [wait, by] of taken) {
        [now, played] = [now + wait, played + wait];
        jump(tent, now, (now += by));
        tent.enter(`${now}: 1 +1`);
        tent.journal = withJumpLeftOut(tent.journal);
        expect(clock(tent, now)).toBe(`running ${played}`);
      }
    });
    fc.assert(keepsTime, { seed: 1, numRuns: 30 });
  });
});

describe('the match time', () => {
  test('is not ended by an entry made a day ahead, once that is struck out', () => {
    const tent = new Tent(`${DAY}: 1 +5`);
    tent.strike(1);
    expect(tent.enter('30: 1 s h2')).toBeNull();
    expect([clock(tent, 31), tent.score(31)]).toEqual(['running 31', [10, 0]]);
  });

  test('can be set back after the end, which striking out undoes', () => {
    const tent = new Tent(`10: 1 s h2\n${DAY}: 1 +5`);
    setTime(tent, DAY + 1, 40);
    expect([clock(tent, DAY + 3), tent.score(DAY + 3)]).toEqual(['running 42', [15, 0]]);
    expect(tent.at(DAY + 3).timeline.map(({ time }) => time / MINUTE)).toEqual([0, 10, 40, 40]);
    tent.strike(3);
    expect(clock(tent, DAY + 3)).toBe('over 360');
  });

  test('can be set ahead in a pause, and what fell due is raised', () => {
    const tent = new Tent('1: gas\n5: pause');
    setTime(tent, 6, 20);
    expect(clock(tent, 50)).toBe('paused 20');
    expect(tent.alerts(50)).toEqual([expect.stringContaining('gas-cleared')]);
  });

  test('set back, it raises dismissed alerts again in their turn', () => {
    const tent = new Tent('1: gas');
    const dismissed = tent
      .at(DAY)
      .timeline.filter(isAlert)
      .map(({ id }) => id);
    const before = (tent.journal = { ...tent.journal, dismissed });
    setTime(tent, DAY, 30);
    expect(withAlertsRenewed(before, tent.journal, moment(DAY)).dismissed).toEqual(['660000 gas-cleared']);
  });
});

describe('changed times', () => {
  test('hold for later entries, and the radar still answers in order', () => {
    const tent = new Tent('0: 1 h\n0: 1 ? h2\n0: gas', { immunity: 0 });
    changeTimes(tent, 1, { radar: 5, repair: 10, gas: 30 });
    for (const line of ['2: 1 ? a1', '2: 2 r mortar', '21: 1 ? h3']) expect(tent.enter(line)).toBeNull();
    expect(tent.alerts(40)).toEqual([
      '10: gas-cleared',
      '12: repaired',
      '20: answered occupied',
      '20: answered empty',
      '26: answered occupied',
    ]);
  });

  test('bring back a match that was made too short', () => {
    const tent = new Tent('', { match: 10 });
    changeTimes(tent, 12, { match: 360 });
    expect(clock(tent, 13)).toBe('running 13');
    tent.strike(1);
    expect(clock(tent, 13)).toBe('over 10');
  });
});

test('a mended layout judges every shot again, and renews a radar answer that it changes', () => {
  const tent = new Tent('0: 2 h\n0: 2 ? b1\n0: 2 ? c1\n1: 2 r b1\n2: 1 s h2');
  const before = { ...tent.journal, dismissed: ['1200000 answered 1 1', '1200000 answered 1 2'] };
  tent.journal = withLayout(before, 0, LAYOUTS[0]!.replace('A1-D1', 'C1-F1'), moment(25));
  expect([clock(tent, 26), tent.score(26)]).toEqual(['running 26', [10, 10]]);
  expect(withAlertsRenewed(before, tent.journal, moment(25)).dismissed).toEqual(['1200000 answered 1 2']);
  tent.strike(6);
  expect(tent.score(26)).toEqual([10, 30]);
});
