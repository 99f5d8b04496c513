import { expect, test } from 'vitest';
import { ActionList } from '#worker/core/game.ts';
import { formatPhrase, type Message } from '#worker/core/phrase.ts';
import { Random } from '#worker/core/random.ts';
import { END_TURN, GUARD, ROLL, verbOf } from '#worker/games/leviathan/rules/actions.ts';
import { tryAction } from '#worker/games/leviathan/rules/forecast.ts';
import { leviathan } from '#worker/games/leviathan/rules/index.ts';
import { sceneAfter } from '#renderer/games/leviathan/board/scene.ts';
import { rules } from '#renderer/games/leviathan/rulebook/words.ts';
import { cue } from '#renderer/games/leviathan/words/cues.ts';
import { previewOf } from '#renderer/games/leviathan/words/preview.ts';
import { Position } from '../rules/position.ts';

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
