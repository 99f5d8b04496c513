import { lossOf, type Annotation } from '#worker/protocol/annotations.ts';
import { IMPROVE } from '#worker/protocol/coach.ts';
import { REVIEW_KIND } from '#worker/protocol/document-kinds.ts';
import { ask, BridgeError } from '#renderer/app/bridge.ts';
import { uiFor } from '#renderer/games/registry.ts';
import {
  annotationsIn,
  markedMistakes,
  reviewIn,
  type StoredReview,
} from '#renderer/play/coach/review/stored-review.ts';
import { historyOf } from '#renderer/play/saves.ts';
import { peopleIn } from '#renderer/play/seats.ts';
import type { Exercise } from './exercise.svelte.ts';
import { puzzleWords } from './words.ts';

const LISTED_GAMES = 30;

/** A reviewed game, with the key of each of its mistakes. */
export interface ReviewedGame {
  readonly id: number;
  readonly game: string;
  readonly title: string;
  readonly keys: readonly string[];
}

/** In the order in which they were made. */
function mistakesOf({ annotations }: StoredReview): Annotation[] {
  return markedMistakes(annotations).sort((one, other) => one.start - other.start);
}

const keyOf = ({ fingerprint }: StoredReview, { start }: Annotation): string => `own-${fingerprint}-${start}`;

/** The latest that a person played, and that are still in the library. */
export async function loadReviewedGames(): Promise<ReviewedGame[]> {
  const listed: ReviewedGame[] = [];
  for (const document of await ask('listDocuments', REVIEW_KIND)) {
    const review = reviewIn(document);
    const keys = review ? mistakesOf(review).map((mistake) => keyOf(review, mistake)) : [];
    const saved = keys.length > 0 && (await ask('loadGame', Number(document.key)).catch(() => null));
    if (!saved || peopleIn(saved.seats).length === 0) continue;
    if (listed.push({ id: saved.id, game: saved.game, title: saved.title, keys }) === LISTED_GAMES) break;
  }
  return listed;
}

/** Sets a reviewed game's mistake again. They are counted from 1. */
export async function openMistake(id: number, number: number): Promise<Exercise> {
  const [saved, document] = await Promise.all([
    ask('loadGame', id),
    ask('readDocument', REVIEW_KIND, String(id)),
  ]);
  const { match } = historyOf(saved);
  const review = annotationsIn(document, match) && reviewIn(document);
  const mistakes = review ? mistakesOf(review) : [];
  const annotation: Annotation | undefined = mistakes[number - 1];
  if (!review || !annotation?.mistake) throw new BridgeError({ kind: 'missing', detail: String(number) });
  match.rewind(annotation.start);
  return {
    key: keyOf(review, annotation),
    day: null,
    ui: uiFor(match.game),
    title: saved.title,
    match,
    goal: IMPROVE,
    solution: annotation.mistake.better,
    label: { phrase: puzzleWords.mistake, values: { number, count: mistakes.length } },
    task: { phrase: puzzleWords.improve, values: { loss: lossOf(annotation) } },
    praise: puzzleWords.good,
    target: null,
    next: number < mistakes.length ? ['practice', id, number + 1] : null,
  };
}
