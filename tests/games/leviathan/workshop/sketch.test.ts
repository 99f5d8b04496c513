import { expect, test } from 'vitest';
import type { Headers } from '#worker/core/headers.ts';
import { newOpening } from '#worker/core/opening.ts';
import { Random } from '#worker/core/random.ts';
import { standardRuleset } from '#worker/core/ruleset.ts';
import { gridOf } from '#worker/games/leviathan/rules/grid.ts';
import { leviathan } from '#worker/games/leviathan/rules/index.ts';
import { BASE, CUB, FORT, GUN, HIVE } from '#worker/games/leviathan/rules/kinds.ts';
import { LADDER } from '#worker/games/leviathan/rules/ladder.ts';
import { GOALS } from '#worker/games/leviathan/rules/setup.ts';
import { flawsOf } from '#worker/games/leviathan/workshop/flaws.ts';
import * as edits from '#worker/games/leviathan/workshop/sketch.ts';
import { readSketch, writeSketch, type Sketch } from '#worker/games/leviathan/workshop/sketch.ts';
import { forecastOf } from '#renderer/games/leviathan/board/forecast.ts';
import { Brush } from '#renderer/games/leviathan/workshop/brush.svelte.ts';
import { TOOLS } from '#renderer/games/leviathan/workshop/tools.ts';

const ruleset = standardRuleset(leviathan.ruleTables);
const at = (name: string) => gridOf({ side: 9 }).named(name)!;
const colony = readSketch({ Colony: 'base e5, gun e4, fort e4', Spawn: 'hive c1', Slime: 'b7' });
const setupOf = (headers: Headers) => newOpening(leviathan, headers, 0).setup;

test('a sketch takes any spelling of a record, and keeps what the editor does not show', () => {
  const headers = { siege: '5', COLONY: 'Base  F6, gun е4 e6', undo_rolls: 'ON', Seed: '7' };
  expect(writeSketch(readSketch(headers))).toEqual({
    Size: '11',
    Siege: '5',
    'Undo-Rolls': 'on',
    Colony: 'base f6, gun e4, gun e6',
    Seed: '7',
  });
  expect(setupOf(writeSketch(readSketch({ Level: 'hard' })))).toEqual(setupOf(LADDER.hard));
});

test('a piece replaces another but never the base, a fort goes on top, and the base moves', () => {
  const placed = (kind: number, cell: string) => writeSketch(edits.place(colony, kind, at(cell)));
  expect(placed(HIVE, 'e4')).toMatchObject({ Colony: 'base e5', Spawn: 'hive c1, hive e4' });
  for (const [kind, cell] of [
    [GUN, 'e5'],
    [GUN, 'e4'],
    [FORT, 'e4'],
  ] as const)
    expect(placed(kind, cell)).toEqual(writeSketch(colony));
  expect(placed(FORT, 'e5').Colony).toBe('base e5, gun e4, fort e4, fort e5');
  expect(placed(BASE, 'd4').Colony).toBe('base d4, gun e4, fort e4');
  expect(placed(GUN, 'b7')).not.toHaveProperty('Slime');
});

test('erasing takes a layer at a time, and moving keeps forts and ages', () => {
  const bare = edits.erase(colony, at('e4'));
  expect(writeSketch(bare).Colony).toBe('base e5, gun e4');
  expect(writeSketch(edits.erase(bare, at('e4'))).Colony).toBe('base e5');
  expect(writeSketch(edits.move(colony, at('e4'), at('e5'))).Colony).toBe('base e4, gun e5, fort e5');
  expect(edits.move(colony, at('a1'), at('i2')).walked).toBe(10);
});

test('another size keeps pieces in their places around the centre, and the cells walked', () => {
  const walked = edits.walkTo(colony, at('c2'));
  const larger = edits.resize(walked, 11);
  expect(writeSketch(larger)).toMatchObject({
    Colony: 'base f6, gun f5, fort f5',
    Spawn: 'hive d2',
    Slime: 'c8',
  });
  expect(edits.resize(edits.walkTo(colony, at('e5')), 7).walked).toBe(48);
  expect(edits.resize(larger, 9)).toEqual(walked);
  expect(writeSketch(edits.resize(walked, 7))).toEqual({
    Size: '7',
    Colony: 'base d4, gun d3, fort d3',
    Slime: 'a6',
    Walked: '34',
  });
});

test('after any edits a sketch reads back, has a forecast, and is flawed just when the rules refuse it', () => {
  const random = new Random(1);
  const verdicts = new Set<boolean>();
  let sketch = colony;
  for (let step = 0; step < 400; step++) {
    if (step % 20 === 0) sketch = step % 40 === 0 ? colony : readSketch({ Size: '7' });
    const cell = () => random.below(sketch.side ** 2);
    const choices: (() => Sketch)[] = [
      () => TOOLS[1 + random.below(TOOLS.length - 1)].use!(sketch, cell()),
      () => edits.place(sketch, [FORT, BASE, CUB][random.below(3)], sketch.pieces.at(-1)?.cell ?? cell()),
      () => edits.move(sketch, sketch.pieces.at(0)?.cell ?? 0, cell()),
      () => edits.resize(sketch, 7 + 2 * random.below(3)),
      () => edits.withGoal({ ...sketch, deadline: random.below(4) }, GOALS[random.below(GOALS.length)]),
    ];
    const headers = writeSketch(choices[Math.max(0, random.below(8) - 3)]());
    sketch = readSketch(headers);
    expect(writeSketch(sketch)).toEqual(headers);
    expect(forecastOf(edits.positionOf(sketch, ruleset)).comingTurns.length).toBeLessThan(sketch.side ** 2);
    const isPlayable = flawsOf({ headers, seat: 0 }, ruleset).every(({ isWarning }) => isWarning);
    verdicts.add(isPlayable);
    if (isPlayable) expect(() => setupOf(headers)).not.toThrow();
    else expect(() => setupOf(headers)).toThrow();
  }
  expect(verdicts.size).toBe(2);
});

test('a drag is one stroke, which paints the cells that it skipped and carries a piece past others', () => {
  let sketch = colony;
  const strokes = new Set<unknown>();
  const brush = new Brush(
    () => sketch,
    (changed, stroke) => {
      sketch = changed;
      strokes.add(stroke);
    },
  );
  const drag = (tool: string, from: string, ...cells: string[]) => {
    brush.tool = TOOLS.find(({ id }) => id === tool)!;
    brush.press(at(from));
    for (const cell of cells) brush.dragTo(at(cell));
    brush.release();
    return writeSketch(sketch);
  };
  expect(drag('move', 'e4', 'e5', 'e6').Colony).toBe('base e5, gun e6, fort e6');
  expect(drag('erase', 'e6', 'f6', 'e6').Colony).toBe('base e5, gun e6');
  expect(drag('slime', 'c6', 'g6').Slime).toBe('b7 c6 d6 f6 g6');
  expect(strokes.size).toBe(3);
});
