import type { GameSummary, StoredDocument } from '#worker/protocol/bridge.ts';
import { REVIEW_KIND } from '#worker/protocol/document-kinds.ts';
import type { Player } from '#worker/protocol/players.ts';
import { ask } from '#renderer/app/bridge.ts';
import { markedMistakes, reviewIn } from '#renderer/play/coach/review/stored-review.ts';
import { roster } from './roster.svelte.ts';

const LONGEST_PAGE = 200;

/** A finished game of the library, with its stored review. */
export interface Reviewed {
  readonly summary: Pick<GameSummary, 'id' | 'game' | 'seats'>;
  readonly review: StoredDocument;
}

interface RecurringMistake {
  readonly idea: string;
  /** In how many games it was made. */
  readonly games: number;
  /** The latest time, as practice counts a game's mistakes. */
  readonly latest: { readonly id: number; readonly number: number };
}

/** The latest first. */
export async function loadReviewed(): Promise<Reviewed[]> {
  const reviews = new Map((await ask('listDocuments', REVIEW_KIND)).map((review) => [review.key, review]));
  const reviewed: Reviewed[] = [];
  for (let offset = 0, hasMore = true; hasMore && reviewed.length < reviews.size; offset += LONGEST_PAGE) {
    const page = await ask('listGames', { finished: true, offset, limit: LONGEST_PAGE });
    for (const summary of page.games) {
      const review = reviews.get(String(summary.id));
      if (review) reviewed.push({ summary, review });
    }
    hasMore = page.more;
  }
  return reviewed;
}

/** The ideas that a player has missed in more than one game, the commonest first. */
export function recurringMistakes(
  reviewed: readonly Reviewed[],
  gameId: string,
  player: Player,
): RecurringMistake[] {
  const byIdea = new Map<string, RecurringMistake>();
  for (const { summary, review } of reviewed.filter(({ summary }) => summary.game === gameId)) {
    const marked = markedMistakes(reviewIn(review)?.annotations ?? []).sort(
      (one, other) => one.start - other.start,
    );
    const met = new Set<string>();
    for (const [index, { seat, mistake }] of marked.entries()) {
      if (!mistake || met.has(mistake.idea) || roster.playerAt(summary.seats, seat)?.key !== player.key)
        continue;
      const { idea } = mistake;
      const { games = 0, latest = { id: summary.id, number: index + 1 } } = byIdea.get(idea) ?? {};
      byIdea.set(idea, { idea, games: games + 1, latest });
      met.add(idea);
    }
  }
  return [...byIdea.values()].filter(({ games }) => games > 1).sort((one, other) => other.games - one.games);
}
