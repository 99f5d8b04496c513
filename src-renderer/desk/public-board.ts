import { ask } from '#renderer/app/bridge.ts';
import { settings } from '#renderer/app/settings.svelte.ts';

/** The book that the public window shows: the last one opened of those that have a board. */
let publicKey: string | undefined;

export function showInPublic(key: string): void {
  publicKey = key;
}

export function isInPublic(key: string): boolean {
  return key === publicKey;
}

/** The public window runs its own clock from the last notice, so it must be told that a book is gone. */
export async function withdrawFromPublic(game: string, key: string): Promise<void> {
  if (isInPublic(key)) await ask('postNotice', { game, language: settings.current.language, board: null });
}
