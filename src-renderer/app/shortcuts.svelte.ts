import { untrack } from 'svelte';
import type { Phrase } from '#worker/core/phrase.ts';
import { keyName } from './key-name.ts';
import { isInTextField, isSecondPress } from './slips.ts';

export interface Shortcut {
  /** As `keyName` spells them. */
  readonly keys: readonly string[];
  readonly label: Phrase;
  /** Takes two quick presses for one, where the second would end another turn or pay again. */
  readonly once?: boolean;
  /** Absent for a key that a focused element handles, and that is here only to be listed under `?`. */
  readonly run?: (key: string) => void;
}

let groups: readonly (readonly Shortcut[])[] = $state.raw([]);

/** Puts shortcuts in force while the calling component lives. The latest to claim a key gets it. */
export function useShortcuts(shortcuts: readonly Shortcut[]): void {
  $effect(() => {
    groups = [shortcuts, ...untrack(() => groups)];
    // A teardown reads state as it was before the change that caused it, so the removal waits a moment.
    return () => queueMicrotask(() => (groups = groups.filter((group) => group !== shortcuts)));
  });
}

export function shortcutsInForce(): Shortcut[] {
  return groups.flat();
}

function belongsToTarget(event: KeyboardEvent, key: string): boolean {
  // Where each number is a step of the screen's own undo, the field's would part its text from its value.
  const isStep =
    event.target instanceof Element && event.target.matches('[data-undoes-numbers] [type=number]');
  if (isInTextField(event)) return key !== 'F1' && !(isStep && /^Ctrl\+(Z|Y|Shift\+Z)$/.test(key));
  if (event.target instanceof HTMLSelectElement) return /^(Arrow\w+|Enter|Space)$/.test(key);
  const isOnButton = event.target instanceof Element && event.target.closest('button, a') !== null;
  return isOnButton && (key === 'Enter' || key === 'Space');
}

/** True while a dialog or a menu is open. */
export function isCovered(): boolean {
  return document.querySelector('[role=dialog], [role=alertdialog], [role=menu]') !== null;
}

export function runShortcut(event: KeyboardEvent): void {
  const key = keyName(event);
  if (event.defaultPrevented || isCovered() || belongsToTarget(event, key)) return;
  const shortcut = shortcutsInForce().find(({ keys, run }) => run && keys.includes(key));
  if (!shortcut) return;
  event.preventDefault();
  if (!(shortcut.once && isSecondPress(event))) shortcut.run?.(key);
}
