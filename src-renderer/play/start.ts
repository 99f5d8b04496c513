import { Match } from '#worker/core/match.ts';
import { newOpening } from '#worker/core/opening.ts';
import { say } from '#renderer/app/language.ts';
import type { Front } from './game-ui.ts';
import { openMatch } from './open.ts';
import type { Draft } from './setup-draft.svelte.ts';

export async function startDraft(front: Front, draft: Draft): Promise<void> {
  const match = new Match(newOpening(front.game, draft.headers, draft.seed));
  await openMatch(match, {
    title: draft.title.trim() || say(front.name),
    seats: draft.seats,
    extras: draft.extras,
  });
}
