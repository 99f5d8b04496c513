import { flushSync } from 'svelte';

/** Columns and rows, by arrow key. */
export const ARROWS: Readonly<Record<string, readonly [across: number, down: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Makes a drawn button answer Enter and Space as a real one does. */
export function pressOnKey(event: KeyboardEvent, press: () => void): void {
  if (event.key !== 'Enter' && event.key !== ' ') return;
  event.preventDefault();
  press();
}

/** Has a number that is still being typed count, as it does when its field loses the focus. */
export function commitTyping(): void {
  const field = document.activeElement;
  if (!(field instanceof HTMLInputElement) || field.type !== 'number') return;
  field.blur();
  field.focus();
  // Or an undo straight after it would seem to the field to have changed nothing.
  flushSync();
}
