import * as v from 'valibot';
import type { Message } from '#worker/core/phrase.ts';
import type { Json, StoredDocument } from '#worker/protocol/bridge.ts';
import { deskWords } from './words.ts';

/** How a desk's books are stored as documents. */
export interface Format<Book extends Json> {
  readonly kind: string;
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, Book>;
}

/** A book under its title. */
export interface Volume<Book extends Json = Json> {
  readonly key: string;
  readonly title: string;
  /** Milliseconds since 1970. */
  readonly createdAt: number;
  readonly book: Book;
}

export function documentOf<Book extends Json>(
  { kind, version }: Format<Book>,
  { key, ...body }: Volume<Book>,
): StoredDocument {
  return { kind, key, version, body };
}

/** The volume in a document, or why it cannot be read. */
export function volumeOf<Book extends Json>(
  format: Format<Book>,
  { key, version, body }: StoredDocument,
): Volume<Book> | { readonly unreadable: Message } {
  if (version > format.version) return { unreadable: { phrase: deskWords.newer } };
  const createdAt = v.pipe(
    v.number(),
    v.check((time) => !Number.isNaN(new Date(time).getTime())),
  );
  const read = v.safeParse(v.object({ title: v.string(), createdAt, book: format.schema }), body);
  if (read.success) return { key, ...read.output } as Volume<Book>;
  const place = v.getDotPath(read.issues[0]) ?? 'body';
  return { unreadable: { phrase: deskWords.damaged, values: { place } } };
}
