import { untrack } from 'svelte';
import type { Phrase } from '../../src-worker/rules/phrase.ts';
import { keyName } from './key-name.ts';

export interface Shortcut {
  /** As `keyName` spells them. */
  readonly keys: readonly string[];
  readonly label: Phrase;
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

function belongsToTarget({ target }: KeyboardEvent, key: string): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest('input, textarea')) return key !== 'F1';
  if (target.closest('button, a')) return key === 'Enter' || key === 'Space';
  return false;
}

export function runShortcut(event: KeyboardEvent): void {
  const key = keyName(event);
  const covered = document.querySelector('[role=dialog], [role=alertdialog], [role=menu]') !== null;
  if (event.defaultPrevented || covered || belongsToTarget(event, key)) return;
  const shortcut = shortcutsInForce().find(({ keys, run }) => run && keys.includes(key));
  if (!shortcut) return;
  event.preventDefault();
  // A key held a moment too long must not end several turns. Arrows, undo and the replay's keys do repeat.
  if (!(event.repeat && /^([A-Z]|Enter|Space)$/.test(key))) shortcut.run?.(key);
}
