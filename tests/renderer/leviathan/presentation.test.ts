import { expect, test } from 'vitest';
import { cue } from '../../../src-renderer/games/leviathan/cues.ts';
import { explainPlan } from '../../../src-renderer/games/leviathan/explanations.ts';
import { previewOf } from '../../../src-renderer/games/leviathan/preview.ts';
import { rules } from '../../../src-renderer/games/leviathan/rulebook-words.ts';
import { sceneAfter } from '../../../src-renderer/games/leviathan/scene.ts';
import { ActionList } from '../../../src-worker/rules/action-list.ts';
import { END_TURN, GUARD, ROLL, verbOf } from '../../../src-worker/rules/leviathan/actions.ts';
import { tryAction } from '../../../src-worker/rules/leviathan/forecast.ts';
import { leviathan } from '../../../src-worker/rules/leviathan/index.ts';
import { formatPhrase, type Message } from '../../../src-worker/rules/phrase.ts';
import { Random } from '../../../src-worker/rules/random.ts';
import { Position } from '../../rules/leviathan/position.ts';

const english = ({ phrase, values }: Message) => formatPhrase('en', phrase, values);
const preview = (game: Position, line: string) => previewOf(game.state, game.action(line)).map(english);

test('a build’s preview tells of ambushes, amplifiers and the Leviathan’s way', () => {
  expect(preview(new Position('hive e2'), 'build gun e4')).toContain(
    'The hive at e2 will destroy it at once.',
  );
  expect(preview(new Position('amplifier e4'), 'build generator e3')).toContain('Beside an amplifier');
  expect(preview(new Position('gun b2'), 'build gun b1')).toContain(
    'The Leviathan will crush it next turn, and stop here.',
  );
});

test('a build’s preview warns when a lair would strike some other building', () => {
  expect(preview(new Position('gun a8, nest a9'), 'build gun e4')).toEqual([
    'Gun, for 1 material',
    'It will provoke an attack on another building.',
  ]);
});

test('a shot’s preview counts what gets through', () => {
  const game = new Position('gun e4, amplifier d4, hive e1, cub e3', { energy: 2 }).play('run d4');
  expect(preview(game, 'fire e4 e3')).toEqual(['1 of 3 shots gets through.', 'Hits this turn: 1 of 3.']);
});

test('a hint names what it builds and destroys', () => {
  const { state } = new Position('accelerator e2');
  const rehearsal = new Position('accelerator e2');
  const actions = ['build gun e4', 'fire e4 e2', 'end'].map((line) => {
    const action = rehearsal.action(line);
    rehearsal.play(line);
    return action;
  });
  expect(english(explainPlan(actions, state))).toBe('Build the gun at e4; destroy the accelerator at e2.');
});

function hint(things: string, lines: string, arrangement = {}) {
  const rehearsal = new Position(things, arrangement);
  const actions = lines
    .split(', ')
    .map((line) => [rehearsal.action(line), rehearsal.play(line)][0] as number);
  return english(explainPlan(actions, new Position(things, arrangement).state));
}

test('a hint names its guards, and never calls a loss saving up', () => {
  expect(hint('gun e4, cub e7', 'guard e4, guard e4, end', { energy: 2 })).toBe(
    'Put the gun at e4 on guard 2 times.',
  );
  expect(hint('gun e4', 'guard e4, end')).toBe('Put the gun at e4 on guard.');
  expect(hint('cub e7', 'end')).toMatch(/^The base will fall/);
  expect(hint('cub e7', 'build gun e4, end')).toMatch(/^Build the gun at e4. The base will fall/);
  expect(hint('', 'end', { base: 'd1' })).toMatch(/may fall.* 10%/);
  expect(hint('', 'end')).toMatch(/save up/);
});

test('a build’s preview warns when it would cost the base', () => {
  expect(preview(new Position('nest e6'), 'build gun e4').at(-1)).toMatch(/destroys the base/);
});

test('in random games, events rebuild the map, and all is worded in both languages', () => {
  const random = new Random(1);
  const list = new ActionList();
  for (let game = 0; game < 25; game++) {
    let { state } = new Position('', { size: 7, base: 'd4', materials: 40 });
    while (!state.ending) {
      leviathan.listActions(state, list);
      const action = list.at(random.below(list.length));
      const { events, after } = tryAction(state, action);
      const scene = sceneAfter(state, events);
      for (const layer of ['kind', 'fortified', 'slimed', 'dormant', 'walked'] as const) {
        expect(String(scene[layer])).toBe(String(after[layer]));
      }
      const hasPreview = action !== END_TURN && ![GUARD, ROLL].includes(verbOf(action));
      const lines = events.flatMap((event) => cue(event, { ...after, start: null }).line ?? []);
      for (const { phrase, values } of [...lines, ...(hasPreview ? previewOf(state, action) : [])]) {
        expect(formatPhrase('en', phrase, values)).not.toMatch(/undefined|NaN/);
        expect(formatPhrase('ru', phrase, values)).toMatch(/[а-я]/);
      }
      state = after;
      if (action === END_TURN || verbOf(action) === ROLL)
        state.energy += 5 * Number(state.phase === 'playing');
    }
  }
});

test('the rulebook has every rule', () => {
  expect(Object.keys(rules)).toEqual(Array.from({ length: 26 }, (_, index) => `L${index + 1}`));
});
