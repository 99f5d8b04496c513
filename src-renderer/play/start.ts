import { Match } from '#worker/core/match.ts';
import { newOpening } from '#worker/core/opening.ts';
import { say } from '#renderer/app/language.ts';
import type { GameUi } from './game-ui.ts';
import { openMatch } from './open.ts';
import type { SetupDraft } from './setup-draft.svelte.ts';

export async function startDraft(ui: GameUi, draft: SetupDraft): Promise<void> {
  const match = new Match(newOpening(ui.game, draft.headers, draft.seed));
  await openMatch(match, {
    title: draft.title.trim() || say(ui.name),
    seats: draft.seats,
    extras: draft.extras,
  });
}
