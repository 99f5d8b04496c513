import * as v from 'valibot';
import type { Match } from '#worker/core/match.ts';
import { deriveSeed } from '#worker/core/random.ts';
import { annotationSchema, mistakesIn, type Annotation } from '#worker/protocol/annotations.ts';
import type { StoredDocument } from '#worker/protocol/bridge.ts';
import { REVIEW_KIND } from '#worker/protocol/document-kinds.ts';
import { formatRecord } from '#worker/records/record.ts';

/** A review can always be made again, so one of another version is ignored rather than migrated. */
const VERSION = 2;
const MARKED_MISTAKES = 5;
const storedSchema = v.object({ fingerprint: v.number(), annotations: v.array(annotationSchema) });

export type StoredReview = v.InferOutput<typeof storedSchema>;

/** It tells a review's game from any other that has come to have the same id. */
function fingerprintOf(match: Match): number {
  const text = formatRecord({ match, title: '' });
  let fingerprint = 0;
  for (let index = 0; index < text.length; index++)
    fingerprint = deriveSeed(fingerprint, text.charCodeAt(index));
  return fingerprint;
}

export function reviewDocument(
  key: string,
  match: Match,
  annotations: readonly Annotation[],
): StoredDocument {
  const body = { fingerprint: fingerprintOf(match), annotations };
  return { kind: REVIEW_KIND, key, version: VERSION, body };
}

export function reviewIn(document: StoredDocument | null): StoredReview | null {
  const stored = v.safeParse(storedSchema, document?.version === VERSION && document.body);
  return stored.success ? stored.output : null;
}

/** Null unless the document is a review of this very match. */
export function annotationsIn(document: StoredDocument | null, match: Match): Annotation[] | null {
  const review = reviewIn(document);
  return review?.fingerprint === fingerprintOf(match) ? review.annotations : null;
}

/** Those that get a card and are set again, the costliest first. One that is told in the same words teaches nothing more. */
export function markedMistakes(annotations: readonly Annotation[]): Annotation[] {
  const told = new Set<string | undefined>();
  return mistakesIn(annotations)
    .filter(({ mistake }) => told.size < told.add(mistake?.reason.en).size)
    .slice(0, MARKED_MISTAKES);
}
