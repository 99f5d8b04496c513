import { expect, test } from 'vitest';
import { keyName, withSystemKeys } from '#renderer/app/key-name.ts';

test.each([
  ['E', { key: 'e', code: 'KeyE' }],
  ['E', { key: 'у', code: 'KeyE' }],
  ['Z', { key: 'z', code: 'KeyW' }],
  ['Ctrl+Z', { key: 'я', code: 'KeyZ', ctrlKey: true }],
  ['Ctrl+Shift+Z', { key: 'Z', code: 'KeyZ', metaKey: true, shiftKey: true }],
  ['?', { key: '?', code: 'Digit7', shiftKey: true }],
  [',', { key: 'б', code: 'Comma' }],
  ['>', { key: 'Ю', code: 'Period', shiftKey: true }],
  ['Shift+ArrowUp', { key: 'ArrowUp', code: 'ArrowUp', shiftKey: true }],
  ['Space', { key: ' ', code: 'Space' }],
])('%s is pressed by %j', (name, press) => {
  expect(keyName({ ctrlKey: false, metaKey: false, altKey: false, shiftKey: false, ...press })).toBe(name);
});

test('help names ⌘ on macOS, and Ctrl elsewhere', () => {
  expect(withSystemKeys('Ctrl+Shift+Z', 'MacIntel')).toBe('⌘Shift+Z');
  expect(withSystemKeys('or Ctrl-click', 'MacIntel')).toBe('or ⌘-click');
  expect(withSystemKeys('Ctrl+Z', 'Win32')).toBe('Ctrl+Z');
});
