import { describe, expect, test } from 'vitest';
import { MINUTE } from '#worker/games/rocket-strike/referee/clock.ts';
import { cellsRepeated, isAskedAgain } from '#worker/games/rocket-strike/referee/deeds.ts';
import { withEntry } from '#worker/games/rocket-strike/referee/journal.ts';
import { cellName, parseCell } from '#worker/games/rocket-strike/rules/range/grid.ts';
import { LAYOUTS, NOON, ScriptedEvent } from './scripted-event.ts';

describe('shots', () => {
  test('K10, K11: a rocket strikes a cross, and each cell scores once', () => {
    const desk = new ScriptedEvent(`
      1: 1 s h3
      2: 1 r h3
      3: 2 s a2`);
    expect(desk.score(1)).toEqual([30, 0]);
    expect(desk.board(3).sides[1].hits.map((cell) => cellName(cell))).toEqual(['H2', 'H3', 'H4']);
    expect(desk.board(3).sides[0].misses.map((cell) => cellName(cell))).toEqual(['A2']);
  });

  test('the cells that a side has fired at before are found for a warning', () => {
    const { field } = new ScriptedEvent('1: 1 s h3').at(2);
    const rocket = { kind: 'grid-shot', weapon: 'rocket', cell: parseCell('h4') } as const;
    expect(cellsRepeated(field, { ...rocket, side: 0 })).toEqual([parseCell('h3')]);
    expect(cellsRepeated(field, { ...rocket, side: 1 })).toEqual([]);
  });

  test('K12, K13: three shells in a row disable the launcher, which is then repaired and immune', () => {
    const desk = new ScriptedEvent(`
      1: 2 s launcher
      2: 2 s launcher
      3: 2 s launcher`);
    expect(desk.score(3)).toEqual([0, 5]);
    expect(desk.enter('32: 1 r h3')).toBe('Launcher is out of action.');
    expect(desk.enter('33: 1 r h3')).toBeNull();
    expect(desk.enter('62: 2 s launcher')).toMatch(/cannot be targeted yet/);
    expect(desk.alerts(63)).toEqual(['33: repaired', '60: gunsmith', '63: exposed']);
    expect(desk.enter('63: 2 s launcher')).toBeNull();
  });

  test('K12: a shell fired elsewhere breaks the row', () => {
    const desk = new ScriptedEvent(`
      1: 2 s launcher
      2: 2 s launcher
      3: 2 s o1
      4: 2 s launcher`);
    expect(desk.board(4).sites[1]).toEqual({ repairedAt: 0, immuneUntil: 0, volleys: [0, 1] });
  });

  test('K12: with no immunity, a repair raises one alert', () => {
    expect(new ScriptedEvent('1: 1 r mortar', { immunity: 0 }).alerts(59)).toEqual(['31: repaired']);
  });
});

describe('K14: the radar', () => {
  const asked = `
    0: 1 h
    0: 1 ? h2`;

  test('answers after 20 minutes', () => {
    expect(new ScriptedEvent(asked).alerts(19.99)).toEqual([]);
    expect(new ScriptedEvent(asked).alerts(20)).toEqual(['20: answered occupied']);
  });

  test.each(['19: 2 h', '19: 0 h', '19: 2 r radar', '18: 0 h\n19: 1 h'])(
    'does not answer after %j',
    (lines) => {
      expect(new ScriptedEvent(`${asked}\n${lines}`).alerts(45)).toEqual([]);
    },
  );

  test('has answered if it is lost on the very minute', () => {
    expect(new ScriptedEvent(`${asked}\n20: 2 h`).alerts(45)).toEqual(['20: answered occupied']);
  });

  test('answers once if asked the same thing twice at once', () => {
    expect(new ScriptedEvent(`${asked}\n0: 1 ? h2`).alerts(20)).toEqual(['20: answered occupied']);
  });

  test('a second request for a cell is found for a warning, before the answer and after it', () => {
    const again = (minute: number, side: number, cell: string) =>
      isAskedAgain(new ScriptedEvent(asked).at(minute).field, { kind: 'ask', side, cell: parseCell(cell) });
    expect([again(1, 0, 'h2'), again(25, 0, 'h2')]).toEqual([true, true]);
    expect([again(1, 0, 'h3'), again(25, 1, 'h2')]).toEqual([false, false]);
  });

  test('takes two requests, from its holder alone', () => {
    const desk = new ScriptedEvent(asked);
    expect(desk.enter('1: 2 ? a1')).toMatch(/holds the radar/);
    expect(desk.enter('1: 1 h')).toMatch(/already/);
    expect(desk.enter('1: 1 ? a1')).toBeNull();
    expect(desk.enter('2: 1 ? a2')).toMatch(/Two radar requests/);
    expect(desk.alerts(30)).toEqual(['20: answered occupied', '21: answered empty']);
  });
});

describe('the clock', () => {
  test('does not start without both layouts', () => {
    expect(() => new ScriptedEvent('', {}, [LAYOUTS[0], null])).toThrow(/Both layouts/);
  });

  test('K8, K9: counts down the gas and the Gunsmith, and nothing falls due after the end', () => {
    const desk = new ScriptedEvent('5: gas\n110: gas 25', { match: 120 });
    expect(desk.enter('111: gas')).toMatch(/already full/);
    expect(desk.alerts(500)).toEqual(['15: gas-cleared', '60: gunsmith', '120: time-up']);
    expect(desk.board(500).clock).toMatchObject({ phase: 'over', time: 120 * MINUTE });
  });

  test('a pause stops every timer', () => {
    const desk = new ScriptedEvent(
      `0: 1 h
      0: 1 ? h2
      0: gas
      0: 1 r mortar
      5: pause`,
      { match: 70, immunity: 1 },
    );
    expect(desk.alerts(100)).toEqual([]);
    expect(desk.enter('100: 1 r a1')).toBe('The match is paused.');
    desk.enter('105: resume');
    expect(desk.alerts(999)).toEqual([
      '110: gas-cleared',
      '120: answered occupied',
      '130: repaired',
      '131: exposed',
      '160: gunsmith',
      '170: time-up',
    ]);
  });

  test('K15: after the end only points can be entered', () => {
    const desk = new ScriptedEvent('10: finish');
    expect(desk.enter('11: 1 s h2')).toBe('The match is over.');
    expect(desk.enter('11: 2 +15 flag')).toBeNull();
    expect(desk.enter('12: 2 -5')).toBeNull();
    expect(desk.score(999)).toEqual([0, 10]);
    expect(desk.alerts(999)).toEqual([]);
  });

  test('does not run backwards when the computer’s clock is set back', () => {
    const desk = new ScriptedEvent('30: 1 s h2');
    desk.journal = withEntry(desk.journal, { kind: 'gas', minutes: 10 }, NOON - 60 * MINUTE);
    expect(desk.at(-60).timeline.map(({ time }) => time / MINUTE)).toEqual([0, 30, 30]);
    expect(desk.at(-60).field.range.now).toBe(30 * MINUTE);
  });
});

describe('striking out', () => {
  test('recomputes the score, and can be taken back', () => {
    const desk = new ScriptedEvent('1: 1 s h2\n2: 1 s h3');
    desk.strike(1);
    expect(desk.score(3)).toEqual([10, 0]);
    expect(desk.at(3).timeline).toHaveLength(3);
    desk.strike(1, false);
    expect(desk.score(3)).toEqual([20, 0]);
  });

  test('a wrong loss of the radar brings the answer back, and flags what rested on it', () => {
    const desk = new ScriptedEvent(`
      0: 1 h
      0: 1 ? h2
      19: 2 h
      21: 2 ? a1`);
    desk.strike(3);
    expect(desk.alerts(50)).toEqual(['20: answered occupied']);
    expect(desk.flags(50)).toEqual(['4: Only the side that holds the radar may ask it.']);
  });

  test('a shell that broke a row disables the site after all', () => {
    const desk = new ScriptedEvent(`
      1: 2 s launcher
      2: 2 s launcher
      3: 2 s o1
      4: 2 s launcher
      5: 1 r h3`);
    desk.strike(3);
    expect(desk.score(6)).toEqual([0, 5]);
    expect(desk.flags(6)).toEqual(['5: Launcher is out of action.']);
  });

  test('a pause gives its time to the match, and an early end lets it go on', () => {
    const desk = new ScriptedEvent('5: pause\n50: resume\n55: finish');
    desk.strike(1);
    desk.strike(3);
    expect(desk.alerts(61)).toEqual(['60: gunsmith']);
    expect(desk.flags(61)).toEqual(['2: The clock is already running.']);
  });
});

test('K3, K14: the public board is the same whatever is hidden or asked', () => {
  const transcript = (cell: string) => `0: 1 h\n0: 1 ? ${cell}\n1: 1 s h2\n2: 2 r e8\n15: 1 ? ${cell}`;
  const one = new ScriptedEvent(transcript('j2'));
  const other = new ScriptedEvent(transcript('o1'), {}, [
    'L1-O1 M3-O3 M5-O5 N7-O7 N9-O9 A1-A2',
    'E2-H2 A4-C4 A6-C6 A8-B8 D8-E8 N10-O10',
  ]);
  expect([one.alerts(25), other.alerts(25)]).toEqual([['20: answered occupied'], ['20: answered empty']]);
  for (const minute of [16, 25, 400]) expect(one.board(minute)).toEqual(other.board(minute));
  expect(JSON.parse(JSON.stringify(one.board(25)))).toEqual(one.board(25));
});
