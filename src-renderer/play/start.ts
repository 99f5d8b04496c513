import { Match } from '#worker/core/match.ts';
import { newOpening } from '#worker/core/opening.ts';
import { say } from '#renderer/app/language.ts';
import { roster } from '#renderer/players/roster.svelte.ts';
import type { GameUi } from './game-ui.ts';
import { openMatch } from './open.ts';
import type { SetupDraft } from './setup-draft.svelte.ts';
import { CLOCK_EXTRA } from './terms/clock.svelte.ts';
import { withHandicap } from './terms/handicap.ts';

export async function startDraft(ui: GameUi, draft: SetupDraft): Promise<void> {
  const { seats, clock, handicap } = draft;
  const { opening, extras } = withHandicap(ui, newOpening(ui.game, draft.headers, draft.seed), handicap);
  roster.remember(seats.flatMap((_, seat) => roster.playerAt(seats, seat) ?? []));
  await openMatch(new Match(opening), {
    title: draft.title.trim() || say(ui.name),
    seats,
    extras: { ...extras, ...(clock && { [CLOCK_EXTRA]: clock }) },
  });
}
