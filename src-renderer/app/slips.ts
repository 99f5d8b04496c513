import { keyName, type KeyPress } from './key-name.ts';

/** Two presses of one key that are closer than this are one gesture, as the clicks of a double click are. */
export const DOUBLE_PRESS_MILLISECONDS = 600;

/** Arrows, Tab, undo, zoom and the replay's keys are meant to be held. These are not. */
const ACTS_ONCE_WHEN_HELD = /^(Escape|(Shift\+)?[A-Z\d])$/;
/** These press a button, or paste a record to import. */
const ACTS_ONCE_WHEN_DOUBLED = /(^|\+)(Enter|Space)$|^(Ctrl\+(Shift\+)?V|Shift\+Insert)$/;

export type TimedKeyPress = KeyPress & Pick<KeyboardEvent, 'repeat' | 'timeStamp'>;

/** `again` is the second press of a double one, which only a shortcut marked `once` ignores. */
export type PressKind = 'fresh' | 'again' | 'slip';

/** Tells a key press that was meant from the tail of the one before it. */
export class KeyPresses {
  #last: { readonly key: string; readonly time: number } | null = null;

  kindOf(press: TimedKeyPress, isTyping: boolean): PressKind {
    const key = keyName(press);
    const isAgain = this.#last?.key === key && press.timeStamp - this.#last.time < DOUBLE_PRESS_MILLISECONDS;
    this.#last = { key, time: press.timeStamp };
    if (isTyping && press.key !== 'Enter' && key !== 'Escape') return 'fresh';
    if (!press.repeat && !isAgain) return 'fresh';
    if (ACTS_ONCE_WHEN_DOUBLED.test(key)) return 'slip';
    if (!press.repeat) return 'again';
    return ACTS_ONCE_WHEN_HELD.test(key) ? 'slip' : 'fresh';
  }

  /** Any other input in between makes the next press a gesture of its own. */
  forget(): void {
    this.#last = null;
  }
}

const secondPresses = new WeakSet<KeyboardEvent>();

export function isSecondPress(event: KeyboardEvent): boolean {
  return secondPresses.has(event);
}

function closest({ target }: Event, selector: string): Element | null {
  return target instanceof Element ? target.closest(selector) : null;
}

export function isInTextField(event: Event): boolean {
  return closest(event, 'input, textarea') !== null;
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Makes one gesture do one thing, by stopping slips before any handler hears them. A control that counts
 * quick clicks, such as a stepper's, is marked `data-repeats`.
 */
export function guardAgainstSlips(): void {
  const presses = new KeyPresses();
  let repeating: Element | null = null;

  function screenKey(event: KeyboardEvent): void {
    const kind = presses.kindOf(event, isInTextField(event));
    if (kind === 'slip') drop(event);
    if (kind === 'again') secondPresses.add(event);
  }

  function screenClick(event: MouseEvent): void {
    // The keyboard's clicks count 0.
    if (event.detail === 0) return;
    // With the focus left on it, the next Enter would press the button again.
    if (document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
    const control = closest(event, '[data-repeats]');
    if (event.detail === 1) repeating = control;
    else if (control === null || control !== repeating) drop(event);
  }

  window.addEventListener('keydown', screenKey, { capture: true });
  window.addEventListener('click', screenClick, { capture: true });
  for (const type of ['pointerdown', 'input'])
    window.addEventListener(type, () => presses.forget(), { capture: true });
}
