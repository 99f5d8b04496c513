import type { Match } from '#worker/core/match.ts';
import { ask } from '#renderer/app/bridge.ts';
import { router } from '#renderer/app/router.svelte.ts';
import { newGameOf, type GameDetails, type OpenGame } from './saves.ts';

let unsaved: { readonly address: string; readonly game: OpenGame } | undefined;

/** Adds a match to the library and opens it. If the disk refuses, it opens all the same, and its screen says so. */
export async function openMatch(match: Match, details: GameDetails): Promise<void> {
  const game = newGameOf(match, details);
  try {
    router.go('play', await ask('createGame', game));
  } catch {
    unsaved = { address: `unsaved-${crypto.randomUUID()}`, game: { ...game, id: null } };
    router.go('play', unsaved.address);
  }
}

/** The game at `#/play/<address>`. */
export async function gameAt(address: string): Promise<OpenGame> {
  return address === unsaved?.address ? unsaved.game : ask('loadGame', Number(address));
}
