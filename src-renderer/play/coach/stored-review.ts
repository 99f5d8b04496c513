import * as v from 'valibot';
import type { Match } from '#worker/core/match.ts';
import { deriveSeed } from '#worker/core/random.ts';
import type { StoredDocument } from '#worker/protocol/bridge.ts';
import { formatRecord } from '#worker/records/record.ts';
import { findingSchema, type Finding } from './findings.ts';

export const REVIEW_KIND = 'review';
/** A review can always be made again, so one of another version is ignored rather than migrated. */
const VERSION = 1;
const storedSchema = v.object({ fingerprint: v.number(), findings: v.array(findingSchema) });

/** Undo can give a finished game another ending, which its stored review would not fit. */
function fingerprintOf(match: Match): number {
  const text = formatRecord({ match, title: '' });
  let fingerprint = 0;
  for (let index = 0; index < text.length; index++)
    fingerprint = deriveSeed(fingerprint, text.charCodeAt(index));
  return fingerprint;
}

export function reviewDocument(key: string, match: Match, findings: readonly Finding[]): StoredDocument {
  return { kind: REVIEW_KIND, key, version: VERSION, body: { fingerprint: fingerprintOf(match), findings } };
}

/** Null unless the document is a review of this very match. */
export function findingsIn(document: StoredDocument | null, match: Match): Finding[] | null {
  const stored = v.safeParse(storedSchema, document?.version === VERSION && document.body);
  return stored.success && stored.output.fingerprint === fingerprintOf(match) ? stored.output.findings : null;
}
