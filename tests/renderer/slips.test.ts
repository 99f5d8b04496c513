import { describe, expect, test } from 'vitest';
import { DOUBLE_PRESS_MILLISECONDS, KeyPresses } from '#renderer/app/slips.ts';

const PLAIN = { code: '', ctrlKey: false, metaKey: false, altKey: false, shiftKey: false, repeat: false };
const press = (key: string, timeStamp: number, more = {}) => ({ ...PLAIN, key, timeStamp, ...more });

function kinds(presses: ReturnType<typeof press>[], isTyping = false) {
  const keys = new KeyPresses();
  return presses.map((each) => keys.kindOf(each, isTyping));
}

describe('a held key', () => {
  const held = (key: string, more = {}) => [press(key, 0, more), press(key, 900, { ...more, repeat: true })];

  test.each(['Enter', ' ', 'Escape', 'e', '1'])('acts once if it is %j', (key) => {
    expect(kinds(held(key))).toEqual(['fresh', 'slip']);
  });

  test('pastes once', () => {
    expect(kinds(held('v', { ctrlKey: true }))).toEqual(['fresh', 'slip']);
  });

  test('acts once under a Russian layout', () => {
    expect(kinds(held('у', { code: 'KeyE' }))).toEqual(['fresh', 'slip']);
  });

  test.each([['ArrowLeft'], ['Tab'], ['.'], ['+'], ['z', { ctrlKey: true }]])(
    'repeats if it is %j',
    (key, more = {}) => expect(kinds(held(key, more))).toEqual(['fresh', 'fresh']),
  );

  test('repeats in a text field, unless it would submit the form again', () => {
    expect(kinds(held('e'), true)).toEqual(['fresh', 'fresh']);
    expect(kinds(held(' '), true)).toEqual(['fresh', 'fresh']);
    expect(kinds(held('Enter'), true)).toEqual(['fresh', 'slip']);
  });
});

describe('a key pressed twice', () => {
  test('presses one button, however long the drumming goes on', () => {
    expect(kinds([0, 400, 800].map((time) => press('Enter', time)))).toEqual(['fresh', 'slip', 'slip']);
  });

  test('is left to its shortcut if it is a letter', () => {
    expect(kinds([press('e', 0), press('e', 200)])).toEqual(['fresh', 'again']);
  });

  test('is two gestures after a pause, another key or a click', () => {
    expect(kinds([press('Enter', 0), press('Enter', DOUBLE_PRESS_MILLISECONDS)])).not.toContain('slip');
    expect(kinds([press('Enter', 0), press('ArrowUp', 50), press('Enter', 100)])).not.toContain('slip');
    const keys = new KeyPresses();
    keys.kindOf(press('Enter', 0), false);
    keys.forget();
    expect(keys.kindOf(press('Enter', 100), false)).toBe('fresh');
  });
});
