import { Match } from '../../src-worker/rules/match.ts';
import { newOpening } from '../../src-worker/rules/opening.ts';
import { say } from '../app/language.ts';
import type { Draft } from './draft.svelte.ts';
import type { Front } from './front.ts';
import { openMatch } from './open.ts';

export async function startDraft(front: Front, draft: Draft): Promise<void> {
  const match = new Match(newOpening(front.game, draft.headers, draft.seed));
  await openMatch(match, {
    title: draft.title.trim() || say(front.name),
    seats: draft.seats,
    extras: draft.extras,
  });
}
