export type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

/** What each key gives in the US layout, without Shift and with it. */
const PUNCTUATION_BY_CODE: Readonly<Record<string, string>> = {
  Comma: ',<',
  Period: '.>',
  BracketLeft: '[{',
  BracketRight: ']}',
  Semicolon: ';:',
  Quote: `'"`,
  Backquote: '`~',
};

/** A letter of another alphabet stands for the Latin one on the same key, so shortcuts work in any layout. */
function latinKey({ key, code, shiftKey }: KeyPress): string {
  if (key === ' ') return 'Space';
  if (key.length > 1) return key;
  if (key <= '~') return key.toUpperCase();
  return PUNCTUATION_BY_CODE[code]?.[Number(shiftKey)] ?? code.replace(/^(Key|Digit)/, '');
}

/** Such as `E`, `?`, `Space`, `Shift+ArrowUp` or `Ctrl+Shift+Z`. Cmd counts as Ctrl. */
export function keyName(press: KeyPress): string {
  const key = latinKey(press);
  // Shift is already part of a symbol such as `?`.
  const shifted = press.shiftKey && /^[A-Z]/.test(key);
  return [(press.ctrlKey || press.metaKey) && 'Ctrl', press.altKey && 'Alt', shifted && 'Shift', key]
    .filter(Boolean)
    .join('+');
}

/** A key's name, or a sentence about it, as the system's keyboard has it: macOS has ⌘ where others have Ctrl. */
export function withSystemKeys(text: string, platform: string = navigator.platform): string {
  return platform.startsWith('Mac') ? text.replace(/Ctrl\+?/g, '⌘') : text;
}
